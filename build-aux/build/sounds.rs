//! Synthesizes the sounds: each is a few decaying tones, with noise for whatever clacks or slides.

use std::f32::consts::TAU;
use std::fs;
use std::path::{Path, PathBuf};

const RATE: u32 = 22_050;

/// Start and decay time in seconds, pitch in hertz, the share of noise, and loudness.
struct Strike(f32, f32, f32, f32, f32);

#[rustfmt::skip]
const SOUNDS: &[(&str, &[Strike])] = &[
    ("dice", &[
        Strike(0.00, 0.012, 1900.0, 0.6, 0.5), Strike(0.07, 0.010, 2300.0, 0.6, 0.4),
        Strike(0.16, 0.012, 1700.0, 0.6, 0.4), Strike(0.22, 0.009, 2100.0, 0.6, 0.3),
        Strike(0.29, 0.009, 1800.0, 0.5, 0.2), Strike(0.33, 0.008, 2400.0, 0.5, 0.1),
    ]),
    ("card", &[Strike(0.0, 0.025, 400.0, 1.0, 0.25), Strike(0.05, 0.008, 700.0, 0.8, 0.3)]),
    ("chip", &[Strike(0.0, 0.010, 3100.0, 0.2, 0.4), Strike(0.045, 0.012, 3600.0, 0.2, 0.25)]),
    ("mark", &[Strike(0.0, 0.018, 900.0, 1.0, 0.2), Strike(0.09, 0.018, 900.0, 1.0, 0.2)]),
    ("hit", &[Strike(0.0, 0.045, 130.0, 0.3, 0.6), Strike(0.0, 0.05, 1250.0, 0.1, 0.15)]),
    ("win", &[
        Strike(0.00, 0.09, 523.3, 0.0, 0.25), Strike(0.09, 0.09, 659.3, 0.0, 0.25),
        Strike(0.18, 0.14, 784.0, 0.0, 0.25),
    ]),
    ("lose", &[Strike(0.0, 0.09, 311.1, 0.0, 0.3), Strike(0.14, 0.14, 233.1, 0.0, 0.3)]),
    ("steps", &[Strike(0.0, 0.012, 190.0, 0.3, 0.25), Strike(0.11, 0.012, 160.0, 0.3, 0.2)]),
    ("swish", &[
        Strike(0.08, 0.02, 500.0, 1.0, 0.06), Strike(0.11, 0.02, 500.0, 1.0, 0.12),
        Strike(0.14, 0.03, 500.0, 1.0, 0.16),
    ]),
    ("spell", &[
        Strike(0.00, 0.05, 440.0, 0.1, 0.12), Strike(0.06, 0.05, 622.3, 0.1, 0.12),
        Strike(0.12, 0.05, 880.0, 0.1, 0.12), Strike(0.31, 0.08, 85.0, 0.35, 0.55),
    ]),
    ("scrape", &[Strike(0.0, 0.04, 150.0, 0.8, 0.2), Strike(0.05, 0.05, 120.0, 0.8, 0.14)]),
    ("thud", &[Strike(0.07, 0.06, 78.0, 0.12, 0.65), Strike(0.07, 0.012, 320.0, 0.6, 0.25)]),
    ("plunge", &[
        Strike(0.10, 0.05, 987.8, 0.0, 0.2), Strike(0.17, 0.05, 830.6, 0.0, 0.18),
        Strike(0.24, 0.05, 698.5, 0.0, 0.15), Strike(0.31, 0.05, 587.3, 0.0, 0.12),
        Strike(0.38, 0.05, 493.9, 0.0, 0.09), Strike(0.52, 0.07, 70.0, 0.15, 0.5),
    ]),
    ("splinter", &[
        Strike(0.00, 0.03, 210.0, 0.7, 0.6), Strike(0.05, 0.012, 760.0, 0.7, 0.35),
        Strike(0.12, 0.012, 540.0, 0.6, 0.25), Strike(0.42, 0.02, 260.0, 0.4, 0.25),
    ]),
    ("clang", &[
        Strike(0.0, 0.11, 1480.0, 0.03, 0.2), Strike(0.0, 0.08, 2217.0, 0.0, 0.14),
        Strike(0.0, 0.05, 3520.0, 0.1, 0.1),
    ]),
    ("growl", &[Strike(0.0, 0.09, 92.5, 0.15, 0.3), Strike(0.0, 0.09, 116.5, 0.15, 0.25)]),
    ("chime", &[Strike(0.0, 0.1, 1046.5, 0.0, 0.16), Strike(0.08, 0.14, 1568.0, 0.0, 0.14)]),
    ("wheels", &[
        Strike(0.00, 0.02, 140.0, 0.4, 0.2), Strike(0.08, 0.03, 690.0, 0.1, 0.06),
        Strike(0.15, 0.02, 125.0, 0.4, 0.2),
    ]),
    ("rumble", &[
        Strike(0.00, 0.02, 420.0, 0.8, 0.2), Strike(0.12, 0.08, 62.0, 0.3, 0.25),
        Strike(0.36, 0.14, 55.0, 0.35, 0.55),
    ]),
    ("splash", &[
        Strike(0.00, 0.09, 300.0, 1.0, 0.22), Strike(0.12, 0.03, 520.0, 0.0, 0.16),
        Strike(0.21, 0.03, 700.0, 0.0, 0.13), Strike(0.28, 0.03, 930.0, 0.0, 0.09),
    ]),
    ("roar", &[
        Strike(0.00, 0.16, 73.4, 0.3, 0.3), Strike(0.00, 0.16, 103.8, 0.2, 0.2),
        Strike(0.18, 0.2, 69.3, 0.35, 0.3),
    ]),
];

/// Returns each sound's resource name and file.
pub fn write_all(out: &Path) -> Vec<(String, PathBuf)> {
    let write = |(name, strikes): &(&str, &[Strike])| {
        let file = out.join(format!("{name}.wav"));
        fs::write(&file, wave_file(&mix(strikes))).expect("OUT_DIR is writable");
        (format!("sounds/{name}.wav"), file)
    };
    SOUNDS.iter().map(write).collect()
}

fn mix(strikes: &[Strike]) -> Vec<i16> {
    let ends = strikes
        .iter()
        .map(|Strike(start, decay, ..)| start + 6.0 * decay);
    let length = (ends.fold(0.0, f32::max) * RATE as f32) as u32;
    let mut noise_state = 1_u32;
    let sample = |index: u32| {
        noise_state = noise_state
            .wrapping_mul(1_664_525)
            .wrapping_add(1_013_904_223);
        let noise = noise_state as f32 / u32::MAX as f32 * 2.0 - 1.0;
        let level = |Strike(start, decay, pitch, noisiness, loudness): &Strike| {
            let time = (index as f32 / RATE as f32 - start).max(0.0);
            let envelope = (time / 0.001).min(1.0) * (-time / decay).exp();
            loudness
                * envelope
                * ((TAU * pitch * time).sin() * (1.0 - noisiness) + noise * noisiness)
        };
        (strikes.iter().map(level).sum::<f32>() * f32::from(i16::MAX)) as i16
    };
    (0..length).map(sample).collect()
}

/// Wraps the samples as 16-bit mono PCM.
fn wave_file(samples: &[i16]) -> Vec<u8> {
    let size = samples.len() as u32 * 2;
    let (pcm_mono, frame_and_bits) = (1 | 1 << 16, 2 | 16 << 16);
    let mut file = [b"RIFF".as_slice(), &(size + 36).to_le_bytes(), b"WAVEfmt "].concat();
    file.extend(
        [16, pcm_mono, RATE, RATE * 2, frame_and_bits]
            .map(u32::to_le_bytes)
            .concat(),
    );
    file.extend([*b"data", size.to_le_bytes()].concat());
    file.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    file
}
