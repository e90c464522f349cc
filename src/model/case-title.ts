import { shorten } from './text.js';

type Titled =
  | { readonly definition: { readonly id: string; readonly name: string }; readonly case_id?: undefined }
  | { readonly definition?: { readonly name: string }; readonly case_id: string };

/** A case as people read of it: its name first, and then its id. */
export function caseTitle(each: Titled): string {
  const id = each.case_id ?? each.definition.id;
  return each.definition ? `${shorten(each.definition.name, 100)} (${id})` : id;
}
