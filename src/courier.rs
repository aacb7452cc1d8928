//! Brings news from outside the frame, such as a chosen file, into a game that may be resting.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{
    ecs::message::MessageUpdateSystems,
    prelude::*,
    tasks::{ConditionalSend, IoTaskPool},
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Courier>().add_systems(First, deliver.after(MessageUpdateSystems));
}

type Delivery = Box<dyn FnOnce(&mut World) + Send>;

/// Clone it into a task.
#[derive(Resource, Clone)]
pub struct Courier {
    deliveries: Arc<Mutex<Vec<Delivery>>>,
    event_loop: EventLoopProxy<WinitUserEvent>,
}

impl FromWorld for Courier {
    fn from_world(world: &mut World) -> Self {
        Self {
            deliveries: default(),
            event_loop: EventLoopProxy::clone(world.resource::<EventLoopProxyWrapper>()),
        }
    }
}

impl Courier {
    pub fn send(&self, delivery: impl FnOnce(&mut World) + Send + 'static) {
        self.deliveries.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(delivery));
        self.wake();
    }

    /// Awaits something off the frame, and then hands its result to the game.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + ConditionalSend + 'static,
        then: impl FnOnce(&mut World, T) + Send + 'static,
    ) {
        let courier = self.clone();
        IoTaskPool::get()
            .spawn(async move {
                let result = work.await;
                courier.send(|world| then(world, result));
            })
            .detach();
    }

    /// Makes the game draw a frame.
    pub fn wake(&self) {
        // This fails only once the game has closed.
        let _ = self.event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

fn deliver(courier: Res<Courier>, mut commands: Commands) {
    for delivery in courier.deliveries.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        commands.queue(delivery);
    }
}
