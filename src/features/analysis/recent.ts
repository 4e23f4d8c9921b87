import * as v from 'valibot';
import type { Session } from '../../session/session';

/** The whole cache is read whenever the app opens, so a list stays short. */
const MOST_KEPT = 8;

const ListSchema = v.array(v.tuple([v.string(), v.unknown()]));

/** A list in the cache, of the values that were last stored under their names. */
export class Recent<Schema extends v.GenericSchema> {
  constructor(
    private readonly key: string,
    private readonly schema: Schema,
  ) {}

  get(session: Session, name: string): v.InferInput<Schema> | undefined {
    const value = this.list(session).find(([each]) => each === name)?.[1];
    return v.is(this.schema, value) ? value : undefined;
  }

  set(session: Session, name: string, value: unknown): void {
    const others = this.list(session).filter(([each]) => each !== name);
    const list = [[name, value], ...others].slice(0, MOST_KEPT);
    session.storage.apply({ kind: 'cache', key: this.key, value: list });
  }

  private list({ storage }: Session): v.InferInput<typeof ListSchema> {
    const kept = storage.contents.peek().cache[this.key];
    return v.is(ListSchema, kept) ? kept : [];
  }
}
