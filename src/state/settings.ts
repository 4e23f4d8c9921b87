import { computed, signal } from '@preact/signals';
import { DEFAULT_SETTINGS, type Settings } from '../records/settings';

export const settings = signal<Settings>(DEFAULT_SETTINGS);

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...changes };
}

const SPEEDS = { slow: 0.6, normal: 1, fast: 1.7, off: Infinity };

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
const prefersLessMotion = signal(lessMotion.matches);
lessMotion.addEventListener('change', () => (prefersLessMotion.value = lessMotion.matches));

/** Multiplies the speed of animation. At Infinity, cards jump. */
export const pace = computed(() =>
  prefersLessMotion.value ? Infinity : SPEEDS[settings.value.speed],
);
