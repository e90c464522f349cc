import { placesOf } from '../../src/cases/secrets/places.js';

test.each([
  ['/lib', '/lib', []],
  ['/lib', '/usr/lib', []],
  ['/bin', '/usr/bin', []],
  ['/lib', '/srv/keys', ['/lib']],
  ['/lib', '/usr/lib/app', ['/lib']],
  ['/data', '/usr/lib', ['/data']],
])('with %s mounted from %s, as declared, the search for secrets looks in %j', (point, source, places) => {
  const mount = { id: '2', parent: '1', point, source, role: 'declared', shape: 'folder', ofHostRoot: false };
  expect(placesOf([mount])).toEqual(places);
});
