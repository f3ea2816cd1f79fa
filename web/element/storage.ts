// Large data, kept in this browser only so that a reload finds it.
import type { Packet } from "./parcels.ts";

const table = "data";
/** A page cannot tell a reload from its last closing, so old data is dropped by age. */
const lifetime = 24 * 60 * 60 * 1000;

interface Stored {
  time: number;
  head: Uint8Array<ArrayBuffer>;
  body: Blob;
}

function done<Value>(request: IDBRequest<Value>) {
  return new Promise<Value>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Does `work` in one transaction, and waits until that is safely written. */
async function withTable<Value>(work: (store: IDBObjectStore) => IDBRequest<Value>) {
  const opening = indexedDB.open("cluster-lab");
  opening.onupgradeneeded = () => opening.result.createObjectStore(table).createIndex("time", "time");
  const database = await done(opening);
  const transaction = database.transaction(table, "readwrite");
  const request = work(transaction.objectStore(table));
  database.close();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return request.result;
}

export function storeData(key: string, data: Omit<Stored, "time">) {
  const stored: Stored = { time: Date.now(), ...data };
  return withTable((store) => {
    done(store.index("time").getAllKeys(IDBKeyRange.upperBound(stored.time - lifetime))).then((keys) => {
      for (const old of keys) if (old !== key) store.delete(old);
    });
    return store.put(stored, key);
  });
}

export async function storedData(key: string): Promise<Packet | undefined> {
  const stored: Stored | undefined = await withTable((store) => store.get(key));
  return stored && { head: stored.head, body: new Uint8Array(await stored.body.arrayBuffer()) };
}
