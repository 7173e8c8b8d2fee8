const NAME = "tawla";
const STORE = "saves";
/** Counts the writes of all tabs. The app's own keys have no underscore. */
const GENERATION = "_generation";

/**
 * The app's text, by key, in IndexedDB. A write is on disk when it resolves, and it is refused if
 * another tab has written since this one last looked.
 */
export class Database {
  private connection: Promise<IDBDatabase> | undefined;
  private generation: unknown = 0;

  /** Whether another tab has written since the last call. If so, whatever was read is out of date. */
  async changedElsewhere(): Promise<boolean> {
    const known = this.generation;
    this.generation = await this.read(GENERATION).then(
      (stored) => stored ?? 0,
      () => known,
    );
    return this.generation !== known;
  }

  async read(key: string): Promise<unknown> {
    return result((await this.begin("readonly")).objectStore(STORE).get(key));
  }

  write(key: string, text: string): Promise<void> {
    return this.change((store) => store.put(text, key));
  }

  remove(key: string): Promise<void> {
    return this.change((store) => store.delete(key));
  }

  async setAside(key: string): Promise<string> {
    const value = await this.read(key);
    const name = `${key}.kept-${Date.now()}`;
    await this.change((store) => {
      store.add(value, name);
      store.delete(key);
    });
    return name;
  }

  private async change(edit: (store: IDBObjectStore) => void): Promise<void> {
    const transaction = await this.begin("readwrite");
    const store = transaction.objectStore(STORE);
    const next = (Number(this.generation) || 0) + 1;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("the write was aborted"));
      const stored = store.get(GENERATION);
      stored.onsuccess = () => {
        try {
          if ((stored.result ?? 0) !== this.generation) throw new Error("another tab has saved since");
          edit(store);
          store.put(next, GENERATION);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
    });
    this.generation = next;
  }

  /** Browsers close connections under a sleeping page, so a second attempt gets a new one. */
  private async begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
    const attempt = async (): Promise<IDBTransaction> =>
      (await (this.connection ??= connect())).transaction(STORE, mode, { durability: "strict" });
    try {
      return await attempt();
    } catch {
      this.connection = undefined;
      return attempt();
    }
  }
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const connection = await result(request);
  connection.onversionchange = () => connection.close();
  return connection;
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
