// As much of GitHub as the action uses, on loopback: comments, releases, and git over HTTP for a private repository.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

export const TOKEN = 'made-up-token-of-the-test';
const JOB = { login: 'github-actions[bot]', type: 'Bot' };

function serveGit(folder, request, url, body) {
  const basic = `Basic ${Buffer.from(`x-access-token:${TOKEN}`).toString('base64')}`;
  if (request.headers.authorization !== basic) return [401, Buffer.from(''), { 'www-authenticate': 'Basic' }];
  const first = url.pathname.endsWith('/info/refs');
  const { stdout } = spawnSync(
    'git',
    ['upload-pack', '--stateless-rpc', ...(first ? ['--advertise-refs'] : []), folder],
    {
      input: request.headers['content-encoding'] === 'gzip' ? gunzipSync(body) : body,
      env: { ...process.env, GIT_PROTOCOL: request.headers['git-protocol'] },
    },
  );
  return [200, stdout, { 'content-type': `application/x-git-upload-pack-${first ? 'advertisement' : 'result'}` }];
}

/**
 * `faults` are used once each, in order: `{ on: /METHOD path/, status, headers, message, after }`. With `after`, the
 * request takes effect before the fault is sent, and `after(made)` may spoil what it made.
 */
export async function startGitHub({ comments = [], releases = [], faults = [], ...options } = {}) {
  const { user = JOB, readOnly = false, digests = true, tagged, gitFolder } = options;
  const requests = [];
  let lastId = 5000;
  for (const release of releases) Object.assign(release, { id: ++lastId, assets: release.assets ?? [] });
  const assets = () => releases.flatMap((release) => release.assets);
  const byId = (items, id) => items.find((item) => item.id === Number(id));
  const shownRelease = ({ assets: _, ...release }) => ({
    ...release,
    upload_url: `${origin}/uploads/${release.id}/assets{?name,label}`,
  });
  const shownAsset = ({ bytes, ...asset }) => ({
    ...asset,
    digest: digests && bytes ? `sha256:${createHash('sha256').update(bytes).digest('hex')}` : null,
  });

  function page(items, url) {
    const [size, number] = [Number(url.searchParams.get('per_page') ?? 30), Number(url.searchParams.get('page') ?? 1)];
    url.searchParams.set('page', number + 1);
    const link = items.length > size * number ? { link: `<${url}>; rel="next"` } : {};
    return [200, items.slice(size * (number - 1), size * number), link];
  }
  function writeComment(comment, body) {
    comment.body = JSON.parse(body).body;
    if (comment.body.length > 65_536) return [422, { message: 'Body is too long' }];
    if (!comments.includes(comment)) comments.push(comment);
    return [200, comment];
  }
  function addAsset(release, name, bytes) {
    if (release.immutable && !release.draft) return [422, { message: 'Cannot upload assets to an immutable release.' }];
    if (release.assets.some((asset) => asset.name === name)) return [422, { message: 'Validation Failed' }];
    release.assets.push({ id: ++lastId, name, state: 'uploaded', bytes });
    return [201, release.assets.at(-1)];
  }
  function removeAsset(id) {
    for (const release of releases) release.assets = release.assets.filter((asset) => asset.id !== Number(id));
    return [204];
  }
  function releaseByTag(tag) {
    const release = releases.find(({ tag_name, draft }) => tag_name === decodeURIComponent(tag) && !draft);
    return release ? [200, shownRelease(release)] : [404, { message: 'Not Found' }];
  }
  const routes = [
    [/^GET \/user$/, () => (user.type === 'Bot' ? [403, { message: 'Not accessible by integration' }] : [200, user])],
    [/^POST \/graphql$/, () => [200, { data: { viewer: { login: user.login } } }]],
    [/^GET .*\/issues\/7\/comments$/, (_, url) => page(comments, url)],
    [/^POST .*\/issues\/7\/comments$/, (_, url, body) => writeComment({ id: ++lastId, user }, body)],
    [/^PATCH .*\/issues\/comments\/(\d+)$/, (id, url, body) => writeComment(byId(comments, id), body)],
    [/^GET .*\/releases\/tags\/(.+)$/, releaseByTag],
    [/^GET .*\/git\/ref\/tags/, () => (tagged ? [200, { object: { type: 'tag', sha: 'annotated' } }] : [404, {}])],
    [/^GET .*\/git\/tags\/annotated$/, () => [200, { object: { type: 'commit', sha: tagged } }]],
    [/^GET .*\/releases$/, (_, url) => page(releases.map(shownRelease), url)],
    [/^GET .*\/releases\/(\d+)\/assets$/, (id, url) => page(byId(releases, id).assets.map(shownAsset), url)],
    [/^GET .*\/releases\/assets\/(\d+)$/, (id) => [302, undefined, { location: `${origin}/blobs/${id}` }]],
    [/^GET \/blobs\/(\d+)$/, (id) => [200, byId(assets(), id).bytes, { 'content-type': 'application/json' }]],
    [/^DELETE .*\/releases\/assets\/(\d+)$/, removeAsset],
    [
      /^POST \/uploads\/(\d+)\/assets$/,
      (id, url, body) => addAsset(byId(releases, id), url.searchParams.get('name'), body),
    ],
  ];

  function answer(request, body) {
    const url = new URL(request.url, origin);
    if (/\/(info\/refs|git-upload-pack)$/.test(url.pathname)) return serveGit(gitFolder, request, url, body);
    const line = `${request.method} ${url.pathname}`;
    requests.push(line);
    if (request.headers.authorization !== `token ${TOKEN}`) return [401, { message: 'Bad credentials' }];
    if (readOnly && request.method !== 'GET') return [403, { message: 'Resource not accessible by integration' }];
    const [pattern, route] = routes.find(([each]) => each.test(line)) ?? [
      /(?:)/,
      () => [404, { message: 'Not Found' }],
    ];
    const act = () => route(pattern.exec(line)[1], url, body);
    if (!faults[0]?.on.test(line)) return act();
    const { status, message = 'A fault of the test', headers, after } = faults.shift();
    after?.(act()[1]);
    return [status, { message }, headers];
  }

  const server = createServer(async (request, response) => {
    const [status, body, headers] = answer(request, await buffer(request));
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    env: { GITHUB_API_URL: origin },
    comments,
    faults,
    writes: () => requests.filter((line) => !/^GET|graphql/.test(line)),
    files: () => Object.fromEntries(assets().flatMap(({ name, bytes }) => (bytes ? [[name, bytes]] : []))),
    close: () => server.close().closeAllConnections(),
  };
}
