import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  let isLoading = false;
  return (props) => {
    const Loaded = loaded.value;
    if (!Loaded && !isLoading) {
      isLoading = true;
      void load()
        .then((component) => (loaded.value = component))
        .finally(() => (isLoading = false));
    }
    return Loaded ? <Loaded {...props} /> : null;
  };
}
