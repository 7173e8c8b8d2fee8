//! How WebKitGTK draws the page. Its defaults suit pages that animate a canvas, and delay our first board.

use std::fs;

use tauri::Wry;
use tauri::plugin::{Builder, TauriPlugin};
use webkit2gtk::glib::ObjectExt;
use webkit2gtk::{HardwareAccelerationPolicy, SettingsExt, WebView, WebViewExt};

/// Known to WebKitGTK from 2.46 on. Earlier ones paint every canvas on the CPU.
const GPU_CANVAS: &str = "enable-2d-canvas-acceleration";

pub fn tuner() -> TauriPlugin<Wry> {
    Builder::new("drawing-tuner")
        .on_webview_ready(|webview| {
            // This fails only when the window has already closed.
            let _ = webview.with_webview(|platform| tune(&platform.inner()));
        })
        .build()
}

fn tune(view: &WebView) {
    let Some(settings) = view.settings() else { return };
    // The wood is painted once, which takes less time than compiling the shaders for it.
    if settings.find_property(GPU_CANVAS).is_some() {
        settings.set_property(GPU_CANVAS, false);
    }
    // WebKit would emulate the missing GPU, at twice the cost of drawing plainly. But it never answers a
    // WebDriver's request for a screenshot of a page that is drawn plainly.
    if !has_gpu() && !view.is_controlled_by_automation() {
        settings.set_hardware_acceleration_policy(HardwareAccelerationPolicy::Never);
    }
}

fn has_gpu() -> bool {
    fs::read_dir("/dev/dri").is_ok_and(|devices| {
        devices.flatten().any(|device| device.file_name().as_encoded_bytes().starts_with(b"renderD"))
    })
}
