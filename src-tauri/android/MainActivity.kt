package org.tawla.backgammon

import android.os.Bundle
import android.view.View
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

/** The first WebView release that tells the page where the system's bars and the notch are. */
private const val WEBVIEW_WITH_SAFE_AREAS = 140

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    val webViewRelease = version.substringBefore('.').toIntOrNull() ?: 0
    if (webViewRelease < WEBVIEW_WITH_SAFE_AREAS) keepInsideSafeArea()
  }

  /** An older WebView reports every inset as 0, so the page is given only the part that is clear. */
  private fun keepInsideSafeArea() {
    val covering = WindowInsetsCompat.Type.systemBars() or
      WindowInsetsCompat.Type.displayCutout() or
      WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { content, insets ->
      val covered = insets.getInsets(covering)
      content.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }
}
