// How every particle of the show moves and looks. Both renderers include this file.
//
// A particle's place is a function of its emitter, its index and its age, with no state carried
// from frame to frame, so the show is the same at any frame rate.

struct Emitter {
    // From xy to zw.
    path: vec4<f32>,
    // Kind, radius, seconds of rise, seed.
    form: vec4<f32>,
    // Linear colour, and the scale of sparks and paper.
    tint: vec4<f32>,
}

struct Quad {
    centre: vec2<f32>,
    along: vec2<f32>,
    across: vec2<f32>,
    // A colour, and in w the shape: below 0 a glow, up to 1 paper of that opacity, and from
    // SPARK_SHAPE up a spark whose length is w - 1 widths.
    paint: vec4<f32>,
}

const SPARK_SHAPE = 2.0;
const FULL_TURN = 6.2831853;

const RING = 1u;
const WILLOW = 2u;
const CANNON = 3u;
const SHOWER = 4u;

// The parts that a rocket's particles play, by index: the rocket, its flash, then these.
const FIRST_EMBER = 2u;
const FIRST_STAR = 30u;
const FIRST_GLITTER = 190u;
const PAPERS = 110u;

fn particle_quad(emitter: Emitter, index: u32, age: f32, lifetime: f32) -> Quad {
    if age <= 0.0 || age >= lifetime {
        return Quad();
    }
    let dice = four_dice(index, u32(emitter.form.w));
    let since_burst = age - emitter.form.z;
    let closing = saturate((lifetime - age) / 0.9);
    if u32(emitter.form.x) >= CANNON {
        return paper(emitter, index, dice, age, closing);
    } else if index == 0u {
        return rocket(emitter, age);
    } else if index == 1u {
        return burst_glow(emitter, since_burst);
    } else if index < FIRST_STAR {
        return ember(emitter, dice, age);
    } else if index < FIRST_GLITTER {
        return star(emitter, index - FIRST_STAR, dice, since_burst, closing);
    }
    return glitter(emitter, dice, since_burst, closing);
}

// Premultiplied. Sparks and glows have no alpha, so they add their light to the sky.
fn particle_colour(paint: vec4<f32>, uv: vec2<f32>) -> vec4<f32> {
    if paint.w < 0.0 {
        let nearness = saturate(1.0 - 2.0 * distance(uv, vec2(0.5)));
        return vec4(paint.rgb * nearness * nearness * nearness, 0.0);
    }
    if paint.w < SPARK_SHAPE - 0.5 {
        let inside = smoothstep(vec2(0.0), vec2(0.09, 0.14), 0.5 - abs(uv - 0.5));
        return vec4(paint.rgb, 1.0) * paint.w * inside.x * inside.y;
    }
    // In widths, from the spark's head.
    let widths = paint.w - 1.0;
    let point = vec2((uv.x - 1.0) * widths + 0.5, uv.y - 0.5);
    let from_head = length(point);
    let core = 1.0 - smoothstep(0.07, 0.15, from_head);
    let halo = saturate(1.0 - 2.0 * from_head);
    let toward_head = saturate(1.0 + point.x / max(widths - 1.0, 0.01)) * step(point.x, 0.0);
    let trail = toward_head * toward_head * exp(-point.y * point.y * 320.0);
    let white_heat = core * 0.22 * max(paint.r, max(paint.g, paint.b));
    return vec4(paint.rgb * (core + 0.3 * halo * halo * halo + 0.75 * trail) + white_heat, 0.0);
}

// Four independent numbers from 0 to 1.
fn four_dice(index: u32, salt: u32) -> vec4<f32> {
    var bits = (vec4(index * 4u) + vec4(1u, 2u, 3u, 4u) + salt * 1031u) * 0x9E3779B1u;
    bits = (bits ^ (bits >> vec4(15u))) * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> vec4(13u))) * 0xC2B2AE35u;
    return vec4<f32>(bits >> vec4(8u)) / 16777216.0;
}

fn heading(turns: f32) -> vec2<f32> {
    return vec2(cos(turns * FULL_TURN), sin(turns * FULL_TURN));
}

// Where something thrown has got to, if drag stops it after `reach` and it then sinks steadily.
fn thrown(reach: vec2<f32>, drag: f32, sink: f32, seconds: f32) -> vec2<f32> {
    let slowed = 1.0 - exp(-drag * seconds);
    return reach * slowed - vec2(0.0, sink * (seconds - slowed / drag));
}

fn spark(tail: vec2<f32>, head: vec2<f32>, width: f32, light: vec3<f32>) -> Quad {
    let span = distance(tail, head);
    let forward = select(vec2(1.0, 0.0), (head - tail) / max(span, 0.001), span > 0.001);
    let sideways = vec2(-forward.y, forward.x);
    let paint = vec4(light, SPARK_SHAPE + span / width);
    return Quad((tail + head) / 2.0, forward * (span + width), sideways * width, paint);
}

// A rocket slows as it climbs, and bursts near the top.
fn climb(emitter: Emitter, seconds: f32) -> vec2<f32> {
    let done = saturate(seconds / emitter.form.z);
    return mix(emitter.path.xy, emitter.path.zw, vec2(done, done * (1.85 - 0.85 * done)));
}

fn rocket(emitter: Emitter, age: f32) -> Quad {
    if age > emitter.form.z {
        return Quad();
    }
    let light = mix(vec3(1.0, 0.7, 0.35), emitter.tint.rgb, 0.35) * 1.2;
    return spark(climb(emitter, age - 0.2), climb(emitter, age), 24.0 * emitter.tint.w, light);
}

fn ember(emitter: Emitter, dice: vec4<f32>, age: f32) -> Quad {
    let shed_at = dice.x * emitter.form.z;
    let seconds = age - shed_at;
    let glow = 1.0 - seconds / (0.3 + 0.4 * dice.y);
    if seconds < 0.0 || glow < 0.0 {
        return Quad();
    }
    let scale = emitter.tint.w;
    let reach = heading(dice.z) * dice.w * 22.0 * scale;
    let place = climb(emitter, shed_at) + thrown(reach, 4.0, 70.0 * scale, seconds);
    return spark(place, place, 11.0 * scale, vec3(1.0, 0.55, 0.2) * glow * glow);
}

fn burst_glow(emitter: Emitter, seconds: f32) -> Quad {
    if seconds < 0.0 || seconds > 1.2 {
        return Quad();
    }
    let width = emitter.form.y * (2.8 - 1.2 * exp(-6.0 * seconds));
    let light = emitter.tint.rgb * 0.3 * saturate(seconds / 0.06) * exp(-4.5 * seconds);
    return Quad(emitter.path.zw, vec2(width, 0.0), vec2(0.0, width), vec4(light, -1.0));
}

fn star(emitter: Emitter, nth: u32, dice: vec4<f32>, seconds: f32, closing: f32) -> Quad {
    let kind = u32(emitter.form.x);
    let droops = kind == WILLOW;
    let burnt = seconds / (select(1.6, 2.4, droops) + 0.7 * dice.x);
    if seconds < 0.0 || burnt > 1.0 {
        return Quad();
    }
    // Golden-angle steps spread the stars evenly over a sphere, which is seen from the side.
    let depth = (f32(nth) + dice.y) / f32(FIRST_GLITTER - FIRST_STAR);
    var aim = heading(f32(nth) * 0.381966 + 0.02 * dice.z) * sqrt(1.0 - depth * depth);
    var colour = emitter.tint.rgb;
    if kind == RING && nth % 2u == 0u {
        let tilt = heading(emitter.form.w * 0.013);
        let round_it = heading(depth);
        aim = (tilt * round_it.x + vec2(-tilt.y, tilt.x) * round_it.y * 0.55) * 1.1;
    } else if kind == RING {
        aim *= 0.4;
        colour = mix(colour.brg, vec3(1.0), 0.3);
    }
    let radius = emitter.form.y;
    let reach = aim * radius * (0.94 + 0.1 * dice.w);
    let drag = select(3.0, 2.4, droops);
    let sink = radius * select(0.17, 0.3, droops);
    let earlier = max(seconds - select(0.6, 1.1, droops), seconds * 0.3);
    let head = emitter.path.zw + thrown(reach, drag, sink, seconds);
    let tail = emitter.path.zw + thrown(reach, drag, sink, earlier);
    let fading = 1.0 - smoothstep(0.45, 1.0, burnt);
    let light = mix(colour, vec3(1.0), 0.5 * exp(-7.0 * seconds)) * fading * fading * closing;
    return spark(tail, head, (15.0 + 6.0 * dice.z) * emitter.tint.w, light);
}

// Points that each wink once as the stars die.
fn glitter(emitter: Emitter, dice: vec4<f32>, seconds: f32, closing: f32) -> Quad {
    let wink = (seconds - 0.8 - 1.2 * dice.x) / 0.4;
    if wink < 0.0 || wink > 1.0 {
        return Quad();
    }
    let radius = emitter.form.y;
    let reach = heading(dice.y) * sqrt(dice.z) * radius;
    let place = emitter.path.zw + thrown(reach, 3.0, radius * 0.2, seconds);
    let light = mix(emitter.tint.rgb, vec3(1.0), 0.6) * sin(wink * FULL_TURN / 2.0) * closing;
    return spark(place, place, (9.0 + 7.0 * dice.w) * emitter.tint.w, light);
}

fn paper(emitter: Emitter, index: u32, dice: vec4<f32>, age: f32, closing: f32) -> Quad {
    let more_dice = four_dice(index + PAPERS, u32(emitter.form.w));
    let showers = u32(emitter.form.x) == SHOWER;
    let seconds = age - dice.x * select(0.25, 3.6, showers);
    if index >= PAPERS || seconds < 0.0 {
        return Quad();
    }
    let scale = emitter.tint.w;
    let line = emitter.path.zw - emitter.path.xy;
    let sink = emitter.form.y * (0.3 + 0.22 * more_dice.x);
    var place = emitter.path.xy + line * dice.y - vec2(0.0, sink * seconds);
    if !showers {
        let scatter = heading(dice.z) * sqrt(dice.w) * emitter.form.y * 0.7;
        place = emitter.path.xy + thrown(line * (0.55 + 0.6 * dice.y) + scatter, 3.2, sink, seconds);
    }
    let swing = heading(more_dice.y + seconds * (0.35 + 0.35 * more_dice.z));
    place.x += swing.y * 20.0 * scale * saturate(seconds);

    // It spins in the plane and turns over about its long side, which narrows and shades it.
    let forward = heading(more_dice.w + seconds * (more_dice.z - 0.5) * 1.4);
    let face = heading(dice.z + seconds * (0.9 + 0.9 * dice.w)).x;
    let width = (1.5 + 7.5 * abs(face)) * scale;
    var colours = array(
        vec3(1.0, 0.15, 0.15),
        vec3(1.0, 0.64, 0.13),
        vec3(0.1, 0.77, 0.38),
        vec3(0.16, 0.44, 1.0),
        vec3(0.7, 0.26, 1.0),
    );
    let colour = colours[index % 5u] * (0.5 + 0.5 * abs(face));
    let along = forward * (11.0 + 5.0 * dice.y) * scale;
    return Quad(place, along, vec2(-forward.y, forward.x) * width, vec4(colour, closing));
}
