// Kubernetes objects are read before the API server has checked them, so any value may have any shape.
import type { DataPath } from '../../model/finding.js';
import { itemsOf, type Mapping, mappingOf, textOf } from '../containers/values.js';

export function valueAt(value: unknown, ...path: DataPath): unknown {
  return path.reduce<unknown>(
    (inner, step) => (typeof step === 'number' ? itemsOf(inner)[step] : mappingOf(inner)[step]),
    value,
  );
}

export const mappingAt = (value: unknown, ...path: DataPath): Mapping => mappingOf(valueAt(value, ...path));
export const listAt = (value: unknown, ...path: DataPath): Mapping[] => itemsOf(valueAt(value, ...path)).map(mappingOf);
export const textAt = (value: unknown, ...path: DataPath): string => textOf(valueAt(value, ...path)) ?? '';

export const kindOf = (object: Mapping): string => textAt(object, 'kind');
export const namespaceOf = (object: Mapping): string => textAt(object, 'metadata', 'namespace');
export const labelsOf = (object: Mapping): Mapping => mappingAt(object, 'metadata', 'labels');

export function nameOf(object: Mapping): string {
  return textAt(object, 'metadata', 'name') || textAt(object, 'metadata', 'generateName').replace(/-$/, '');
}

export function without(mapping: Mapping, ...keys: readonly string[]): Mapping {
  return Object.fromEntries(Object.entries(mapping).filter(([key]) => !keys.includes(key)));
}

/** The content of an object, without what ties it to its place in a cluster. */
export function detached(object: Mapping): Mapping {
  const annotations = without(
    mappingAt(object, 'metadata', 'annotations'),
    'kubectl.kubernetes.io/last-applied-configuration',
  );
  return { ...without(object, 'status'), metadata: { name: nameOf(object), labels: labelsOf(object), annotations } };
}

/** Whether a label selector selects these labels. An empty one selects all. */
export function selects(selector: Mapping, labels: Mapping): boolean {
  const holds = (expression: Mapping): boolean => {
    const [value, operator] = [labels[textAt(expression, 'key')], textAt(expression, 'operator')];
    const isMet = operator.endsWith('In') ? itemsOf(expression.values).includes(value) : value !== undefined;
    return isMet !== operator.includes('Not');
  };
  return (
    Object.entries(mappingAt(selector, 'matchLabels')).every(([key, value]) => labels[key] === value) &&
    listAt(selector, 'matchExpressions').every(holds)
  );
}
