// Keeps the last few files that were chosen, on this device, so that reload and Back find them.

const STORE = "files";
const KEPT = 8;

function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

async function store(): Promise<IDBObjectStore> {
  const opening = indexedDB.open("wallhug");
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(STORE));
  return (await done(opening)).transaction(STORE, "readwrite").objectStore(STORE);
}

const keys = new Map<File, number>();

/** The key under which a file is kept. A browser that stores nothing still has it until a reload. */
export function keep(file: File): number {
  const known = keys.get(file);
  if (known !== undefined) return known;
  const key = Date.now();
  keys.set(file, key);
  const put = async (): Promise<void> => {
    const files = await store();
    files.put(file, key);
    for (const old of (await done(files.getAllKeys())).slice(0, -KEPT)) files.delete(old);
  };
  put().catch(() => {});
  return key;
}

export async function kept(key: unknown): Promise<File | undefined> {
  if (typeof key !== "number") return undefined;
  const known = [...keys].find(([, its]) => its === key)?.[0];
  const file: File | undefined =
    known ??
    (await store()
      .then((files) => done(files.get(key)))
      .catch(() => undefined));
  if (file) keys.set(file, key);
  return file;
}
