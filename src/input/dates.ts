const MONTHS = 'january february march april may june july august september october november december'.split(' ');

function isoDay(year: string, month: string | number, day: string): string {
  return `${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
}

function monthNumber(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;
}

/** Every day that a date could mean, as YYYY-MM-DD: none, one, or two for the likes of 03/04/2027. */
export function dayReadings(written: string): string[] {
  const text = written.trim().replace(/[T ]00:00(:00(\.0+)?)?(Z|\+00:00)?$/, '');
  const plain = text.replace(/(?<=\d)(st|nd|rd|th)\b/i, '').replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const [a = '', b = '', c = '', ...rest] = plain.split(/[-/., ]+/);
  const short = (part: string): boolean => /^\d\d?$/.test(part);
  const named = (part: string): boolean => /^[a-z]{3,}$/i.test(part) && monthNumber(part) > 0;
  if (rest.length > 0) return [];
  if (/^\d{4}$/.test(a) && short(b) && short(c)) return [isoDay(a, b, c)];
  if (!/^\d{4}$/.test(c)) return [];
  if (short(a) && named(b)) return [isoDay(c, monthNumber(b), a)];
  if (named(a) && short(b)) return [isoDay(c, monthNumber(a), b)];
  if (!short(a) || !short(b)) return [];
  return [...new Set([...(Number(b) <= 12 ? [isoDay(c, b, a)] : []), ...(Number(a) <= 12 ? [isoDay(c, a, b)] : [])])];
}

const TIME_WITH_ZONE = /^(.+?)[T ]+(\d\d?):(\d\d)(:\d\d)?([.,]\d+)? ?(?:Z|UTC|GMT|([+-]\d\d):?(\d\d)?)$/i;

/** A day, or a time that names its zone, in UTC. A time without a zone could be any of 26 and gives undefined. */
export function instantReading(written: string): string | undefined {
  const [, date = written, hour = '0', minute = '00', second = ':00', fraction = '', zone = '+00', zoneMinute = '00'] =
    TIME_WITH_ZONE.exec(written.trim()) ?? [];
  const [day, other] = dayReadings(date);
  if (day === undefined || other !== undefined || !isRealDay(day)) return undefined;
  const clock = `${hour.padStart(2, '0')}:${minute}${second}${fraction.replace(',', '.')}`;
  const time = new Date(`${day}T${clock}${zone}:${zoneMinute}`);
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString().replace('.000Z', 'Z');
}

// Date would read 30 February as a day in March.
function isRealDay(day: string): boolean {
  const midnight = new Date(day);
  return !Number.isNaN(midnight.getTime()) && midnight.toISOString().startsWith(day);
}
