// Plucked strings, synthesised: a burst of noise fed round a loop that dulls it on every trip.

import { settings } from "./settings.js";

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
const MIDDLE_C = 261.63;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<number, AudioBuffer>} */
const strings = new Map();

/** @param {AudioContext} context @param {number} step up the scale from middle C */
function string(context, step) {
  const semitones = 12 * Math.floor(step / 7) + MAJOR_SCALE[((step % 7) + 7) % 7];
  const period = Math.round(context.sampleRate / (MIDDLE_C * 2 ** (semitones / 12)) - 0.5);
  const buffer = context.createBuffer(1, context.sampleRate * 1.5, context.sampleRate);
  const wave = buffer.getChannelData(0);
  // Smoothed noise sounds like a fingertip; raw noise, like a plectrum.
  for (let i = 1; i <= period; i++) wave[i] = 0.75 * wave[i - 1] + 0.5 * (Math.random() - 0.5);
  for (let i = period + 1; i < wave.length; i++) {
    wave[i] = 0.498 * (wave[i - period] + wave[i - period - 1]);
  }
  strings.set(step, buffer);
  return buffer;
}

/**
 * @param {number} step up the scale from middle C
 * @param {{after?: number, volume?: number, ring?: number}} [how] times are in seconds
 */
export function pluck(step, { after = 0, volume = 0.5, ring = 1.4 } = {}) {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  void audio.resume();
  const start = audio.currentTime + after;
  const fade = new GainNode(audio, { gain: volume });
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + ring);
  const source = new AudioBufferSourceNode(audio, {
    buffer: strings.get(step) ?? string(audio, step),
  });
  source.connect(fade).connect(audio.destination);
  source.start(start);
}

/** @param {number} [after] seconds */
export function glissando(after = 0) {
  [-7, -3, 0, 2, 4, 7, 9, 11, 14, 16, 18, 21].forEach((step, i) => {
    pluck(step, { after: after + i * 0.08 });
  });
}
