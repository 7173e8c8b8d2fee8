//! What a phone lets the player feel.

use serde::Deserialize;
use tauri::AppHandle;

/// What has just happened on the board.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feeling {
    Tick,
    Move,
    Hit,
    Win,
    Refuse,
}

/// Plays a feeling. A desktop, or a phone with no motor, stays still, and that is no error.
#[tauri::command]
pub async fn haptic(app: AppHandle, kind: Feeling) {
    play(&app, kind);
}

#[cfg(mobile)]
fn play(app: &AppHandle, feeling: Feeling) {
    use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};

    let haptics = app.haptics();
    let _ = match feeling {
        Feeling::Tick => haptics.selection_feedback(),
        Feeling::Move => haptics.impact_feedback(ImpactFeedbackStyle::Light),
        Feeling::Hit => haptics.impact_feedback(ImpactFeedbackStyle::Medium),
        Feeling::Win => haptics.notification_feedback(NotificationFeedbackType::Success),
        Feeling::Refuse => haptics.notification_feedback(NotificationFeedbackType::Warning),
    };
}

#[cfg(desktop)]
fn play(_: &AppHandle, _: Feeling) {}
