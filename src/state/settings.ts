import { signal } from '@preact/signals';
import { DEFAULT_SETTINGS, type Settings } from '../records/settings';

export const settings = signal<Settings>(DEFAULT_SETTINGS);

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...changes };
}
