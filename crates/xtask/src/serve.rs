//! Serves a built site on loopback, for trying it out.

use std::{
    fs::File,
    path::{Component, Path},
};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|error| {
        anyhow!("cannot serve on port {port}: {error}; choose another with --port")
    })?;
    println!("Serving http://{}/ until Ctrl+C", server.server_addr());
    for request in server.incoming_requests() {
        let sent = match open(site, request.url()) {
            Some(response) => request.respond(response),
            None => request.respond(Response::from_string("not found").with_status_code(404)),
        };
        if let Err(error) = sent {
            eprintln!("a response was cut short: {error}");
        }
    }
    Ok(())
}

fn open(site: &Path, url: &str) -> Option<Response<File>> {
    let name = url.split('?').next()?.trim_start_matches('/');
    let name = Path::new(if name.is_empty() { "index.html" } else { name });
    if !name.components().all(|part| matches!(part, Component::Normal(_))) {
        return None;
    }
    let content_type = match name.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "packed" => "application/octet-stream",
        "wasm" => "application/wasm",
        _ => "text/plain; charset=utf-8",
    };
    let header = Header::from_bytes("Content-Type", content_type).ok()?;
    Some(Response::from_file(File::open(site.join(name)).ok()?).with_header(header))
}
