//! Whether Linux has a file dialog. `rfd` gives the same answer for none as for Cancel.

use std::process::Command;

/// `rfd` asks the desktop portal, and then zenity.
pub(super) async fn exists() -> bool {
    ask_portal().await.is_ok()
        || Command::new("zenity").arg("--version").output().is_ok_and(|it| it.status.success())
}

async fn ask_portal() -> zbus::Result<zbus::Message> {
    let (service, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let (interface, property) =
        ("org.freedesktop.DBus.Properties", ("org.freedesktop.portal.FileChooser", "version"));
    let bus = zbus::Connection::session().await?;
    bus.call_method(Some(service), path, Some(interface), "Get", &property).await
}
