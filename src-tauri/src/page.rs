//! Keeps the window on our page, and the page alive.

use tauri::plugin::{Builder, TauriPlugin};
use tauri::{Url, Wry};

/// Refuses navigation to anything but the embedded page, which a content security policy cannot do,
/// and reloads the page if its web process dies. On iOS and macOS, Tauri reloads it itself.
pub fn keeper() -> TauriPlugin<Wry> {
    let builder = Builder::new("page-keeper").on_navigation(|_, url| is_ours(url));
    #[cfg(target_os = "linux")]
    let builder = builder.on_webview_ready(|webview| {
        use webkit2gtk::WebViewExt;
        // This fails only when the window has already closed.
        let _ = webview.with_webview(|platform| {
            platform.inner().connect_web_process_terminated(|view, _| view.reload());
        });
    });
    builder.build()
}

/// Windows and Android serve the page from `http://tauri.localhost`, the others from `tauri://localhost`.
fn is_ours(url: &Url) -> bool {
    if cfg!(any(windows, target_os = "android")) {
        url.host_str() == Some("tauri.localhost")
    } else {
        url.scheme() == "tauri"
    }
}
