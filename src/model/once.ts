/**
 * Works out a result once for each object, for as long as that object lives. It is for values that are never changed,
 * and the further arguments must follow from the first.
 */
export function oncePer<Key extends object, Rest extends unknown[], Result>(
  work: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  const known = new WeakMap<Key, Result>();
  return (key, ...rest) => {
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = work(key, ...rest)));
    return result;
  };
}
