/** Remembers answers, and starts afresh when it is full, so a long-running server does not grow. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  constructor(private readonly capacity: number) {
    super();
  }

  override set(key: Key, value: Value): this {
    if (this.size >= this.capacity) this.clear();
    return super.set(key, value);
  }
}
