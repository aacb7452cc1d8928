//! Sound, on a thread of its own, since opening a device can take longer than a frame.

use std::{
    iter,
    num::NonZero,
    sync::{
        LazyLock,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use rodio::{DeviceSinkBuilder, buffer::SamplesBuffer};

pub const HAS_SOUND: bool = true;

/// An open device keeps the machine awake, so it is closed after this much silence.
const SILENCE: Duration = Duration::from_secs(20);

static SPEAKER: LazyLock<Sender<SamplesBuffer>> = LazyLock::new(|| {
    let (sender, sounds) = mpsc::channel();
    thread::spawn(move || serve(&sounds));
    sender
});

pub fn play(samples: Vec<f32>, rate: u32) {
    if let Some(rate) = NonZero::new(rate) {
        _ = SPEAKER.send(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
    }
}

/// With no device, the sounds go unheard, and it looks again after a silence.
fn serve(sounds: &Receiver<SamplesBuffer>) {
    for first in sounds {
        let mut device = DeviceSinkBuilder::open_default_sink().ok();
        device.iter_mut().for_each(|device| device.log_on_drop(false));
        for sound in [first].into_iter().chain(iter::from_fn(|| sounds.recv_timeout(SILENCE).ok()))
        {
            if let Some(device) = &device {
                device.mixer().add(sound);
            }
        }
    }
}
