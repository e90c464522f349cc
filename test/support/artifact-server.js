// As much of GitHub's artifact service as the real client needs to upload and download, on loopback.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';

const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
// The client only decodes it.
const TOKEN = [base64url({ alg: 'none' }), base64url({ scp: 'Actions.Results:run:job' }), 'unsigned'].join('.');

/** `refuse` names the step that is answered with 403: CreateArtifact, blob or FinalizeArtifact. Ids go by `idStep`. */
export async function startArtifactServer({ refuse, idStep = 1 } = {}) {
  const artifacts = [];
  // The client has the runner mask `sig`, so a bare number would vanish from every log line.
  const signed = (url) => artifacts[Number(url.searchParams.get('sig').replace('signature-', ''))];

  function answer(url, body) {
    const step = url.pathname.split('/').at(-1);
    if (step === refuse) return [403, { msg: 'refused by the test' }];
    if (step === 'blob') {
      const { blocks } = signed(url);
      if (url.searchParams.get('comp') === 'block') blocks.push(body);
      return [201];
    }
    if (step === 'download.zip') return [200, signed(url).zip];
    const request = JSON.parse(body);
    if (step === 'ListArtifacts') {
      const wanted = artifacts.filter(({ id, zip }) => zip && String(id) === (request.id_filter ?? String(id)));
      const digestOf = (zip) => `sha256:${createHash('sha256').update(zip).digest('hex')}`;
      return [
        200,
        {
          artifacts: wanted.map(({ id, name, zip, created_at }) => ({
            database_id: id,
            name,
            created_at,
            digest: digestOf(zip),
          })),
        },
      ];
    }
    const existing = artifacts.find(({ name }) => name === request.name);
    if (step === 'FinalizeArtifact') {
      existing.zip = Buffer.concat(existing.blocks);
      return [200, { ok: true, artifact_id: String(existing.id) }];
    }
    if (step === 'GetSignedArtifactURL') {
      return [200, { signed_url: `${origin}/download.zip?sig=signature-${artifacts.indexOf(existing)}` }];
    }
    if (existing) return [409, { code: 'already_exists', msg: 'the name is taken' }];
    const [id, created_at] = [100 + idStep * artifacts.length, new Date(artifacts.length * 1000).toISOString()];
    artifacts.push({ id, created_at, name: request.name, expiresAt: request.expires_at, blocks: [] });
    return [
      200,
      { ok: true, signed_upload_url: `${origin}/account/container/blob?sig=signature-${artifacts.length - 1}` },
    ];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = answer(new URL(request.url, origin), await buffer(request));
    if (Buffer.isBuffer(body)) return response.writeHead(status, { 'content-type': 'application/zip' }).end(body);
    response.writeHead(status, body && { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    env: { ACTIONS_RESULTS_URL: origin, ACTIONS_RUNTIME_TOKEN: TOKEN },
    finished: () => artifacts.filter(({ zip }) => zip).map(({ blocks, ...artifact }) => artifact),
    close: () => server.close().closeAllConnections(),
  };
}

/** A zip's files, as an object from name to bytes. */
export async function filesIn(zip) {
  const archive = await yauzl.fromBufferPromise(zip);
  const files = {};
  for await (const entry of archive.eachEntry()) {
    files[entry.fileName] = await buffer(await archive.openReadStreamPromise(entry));
  }
  return files;
}
