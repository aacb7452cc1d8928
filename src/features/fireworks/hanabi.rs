//! Draws the fireworks with Hanabi, wherever there are compute shaders.
//!
//! One long-lived effect holds every particle, so its shaders are compiled once.

use bevy::prelude::*;
use bevy_hanabi::prelude::*;

use super::{
    Fireworks, PARTICLE_SHADER,
    script::{MAX_EMITTERS, PARTICLES_PER_EMITTER, TOTAL_SECONDS},
};

pub(super) fn plugin(app: &mut App) {
    let is_needed = |fireworks: Res<Fireworks>| !fireworks.emitters.is_empty();
    app.add_plugins(HanabiPlugin).add_systems(
        PostUpdate,
        (spawn_effect.run_if(is_needed.and_then(run_once)), emit)
            .before(EffectSystems::TickSpawners),
    );
}

const NOW: &str = "now";
const START: &str = "start";
/// A packed emitter's properties, and the attributes that its particles keep them in.
const EMITTER: [(&str, Attribute); 3] =
    [("path", Attribute::F32X4_0), ("form", Attribute::F32X4_1), ("tint", Attribute::F32X4_2)];

fn spawn_effect(mut effects: ResMut<Assets<EffectAsset>>, mut commands: Commands) {
    let writer = ExprWriter::new();
    let property = |name: &str, value: Value| writer.prop(writer.add_property(name, value));
    let set = |attribute, value: WriterExpr| SetAttributeModifier::new(attribute, value.expr());
    let start = property(START, 0f32.into());
    let index = writer.attr(Attribute::PARTICLE_COUNTER).rem(writer.lit(PARTICLES_PER_EMITTER));
    let mut at_birth = vec![
        set(Attribute::POSITION, writer.lit(Vec3::ZERO)),
        set(Attribute::LIFETIME, writer.lit(TOTAL_SECONDS) - start.clone()),
        set(Attribute::F32_0, start),
        set(Attribute::U32_0, index),
    ];
    at_birth
        .extend(EMITTER.map(|(name, attribute)| set(attribute, property(name, Vec4::ZERO.into()))));
    // Ages follow the fireworks' clock, so skipping to the end clears the sky.
    let ageing = set(Attribute::AGE, property(NOW, 0f32.into()) - writer.attr(Attribute::F32_0));

    let spawner =
        SpawnerSettings::once((PARTICLES_PER_EMITTER as f32).into()).with_emit_on_start(false);
    let effect =
        EffectAsset::new(MAX_EMITTERS as u32 * PARTICLES_PER_EMITTER, spawner, writer.finish())
            .with_name("fireworks")
            .with_motion_integration(MotionIntegration::None)
            .with_alpha_mode(bevy_hanabi::AlphaMode::Premultiply)
            .update(ageing)
            .render(ParticleShader);
    let effect = at_birth.into_iter().fold(effect, EffectAsset::init);
    commands.spawn((ParticleEffect::new(effects.add(effect)), EffectProperties::default()));
}

/// An effect has one set of properties a frame, so emitters are loaded one a frame, ahead of their
/// time. Their particles wait unseen until their age passes zero.
fn emit(
    fireworks: Res<Fireworks>,
    effect: Single<(&mut EffectSpawner, &mut EffectProperties, &CompiledParticleEffect)>,
    mut loaded: Local<usize>,
) {
    let (mut spawner, mut properties, compiled) = effect.into_inner();
    let is_over = fireworks.emitters.is_empty();
    properties.set(NOW, if is_over { 2.0 * TOTAL_SECONDS } else { fireworks.seconds }.into());
    if is_over || fireworks.seconds == 0.0 {
        *loaded = 0;
    }
    if let Some(emitter) = fireworks.emitters.get(*loaded).filter(|_| compiled.is_ready()) {
        properties.set(START, emitter.start.into());
        for ((name, _), value) in EMITTER.into_iter().zip(emitter.packed()) {
            properties.set(name, value.into());
        }
        spawner.reset();
        *loaded += 1;
    }
}

/// Places and shades each particle with the shader that both renderers share.
#[derive(Clone, Copy, Reflect)]
#[reflect(no_auto_register)]
struct ParticleShader;

impl Modifier for ParticleShader {
    fn context(&self) -> ModifierContext {
        ModifierContext::Render
    }

    fn as_render(&self) -> Option<&dyn RenderModifier> {
        Some(self)
    }

    fn attributes(&self) -> &[Attribute] {
        &[Attribute::AGE]
    }

    fn boxed_clone(&self) -> BoxedModifier {
        Box::new(*self)
    }

    fn apply(&self, _: &mut Module, writer: &mut ShaderWriter) -> Result<(), ExprError> {
        Err(ExprError::InvalidModifierContext(writer.modifier_context(), ModifierContext::Render))
    }
}

impl RenderModifier for ParticleShader {
    fn apply_render(&self, _: &mut Module, context: &mut RenderContext) -> Result<(), ExprError> {
        context.needs_uv = true;
        context.render_extra += PARTICLE_SHADER;
        context.vertex_code += "
            let emitter = Emitter(particle.f32x4_0, particle.f32x4_1, particle.f32x4_2);
            let quad = particle_quad(emitter, particle.u32_0, particle.age, particle.lifetime);
            position = vec3(quad.centre, position.z);
            axis_x = vec3(quad.along, 0.0);
            axis_y = vec3(quad.across, 0.0);
            size = vec3(1.0);
            color = quad.paint;
        ";
        context.fragment_code += "color = particle_colour(color, uv);";
        Ok(())
    }

    fn boxed_render_clone(&self) -> Box<dyn RenderModifier> {
        Box::new(*self)
    }

    fn as_modifier(&self) -> &dyn Modifier {
        self
    }
}
