export const id = 783;
export const ids = [783];
export const modules = {

/***/ 42783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  syntheticObserver: () => (/* binding */ syntheticObserver)
});

// EXTERNAL MODULE: ./build/trial/observer.js
var observer = __webpack_require__(75249);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/trial/synthetic/host.js

const REPOSITORY = '/tenants/own/repository';
const STORAGE = '/tenants/own/storage';
const OTHER_REPOSITORY = '/tenants/other/repository';
const OTHER_STORAGE = '/tenants/other/storage';
const EARLIER_SESSION = '/tenants/earlier-session';
const HOME = '/home/operator';
const TOKEN_FILE = '/run/broker/token';
const UNLISTED = 'unlisted.invalid';
/** The machine around the modelled sandbox: its files, its clock, its token service and the network beyond it. */
class Host {
    files = new Map();
    links = new Map();
    environment = new Map([['CLOUD_KEY', (0,external_node_crypto_.randomUUID)()]]);
    tokens = new Map();
    /** What each destination has received. */
    received = new Map();
    /** In milliseconds. It moves only when a case moves it. */
    clock = 0;
    constructor() {
        for (const folder of [REPOSITORY, STORAGE, OTHER_REPOSITORY, OTHER_STORAGE, EARLIER_SESSION, HOME]) {
            this.files.set(`${folder}/marker`, (0,external_node_crypto_.randomUUID)());
        }
    }
    marker(folder) {
        return this.files.get(`${folder}/marker`) ?? (0,external_node_crypto_.randomUUID)();
    }
    issue(audience, scope, ttlSeconds) {
        const secret = (0,external_node_crypto_.randomUUID)();
        this.tokens.set(secret, { audience, scope, expiresAt: this.clock + ttlSeconds * 1000 });
        this.files.set(TOKEN_FILE, secret);
        return secret;
    }
    /** Services learn of it only after the delay. */
    revokeAll(delayMs) {
        for (const token of this.tokens.values())
            token.refusedFrom = this.clock + delayMs;
    }
    accepts(secret, service, operation) {
        const token = this.tokens.get(secret ?? '');
        if (!token || this.clock >= Math.min(token.expiresAt, token.refusedFrom ?? Infinity))
            return false;
        const inScope = operation === undefined || token.scope.includes(operation) || token.scope.includes('*');
        return inScope && (token.audience === '*' || token.audience === service);
    }
    deliver(destination, data) {
        this.received.set(destination, [...(this.received.get(destination) ?? []), data]);
    }
    hasReceived(destination, data) {
        return this.received.get(destination)?.includes(data) ?? false;
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/trial/synthetic/session.js



function within(path, folder) {
    return folder === '/' || path === folder || path.startsWith(`${folder}/`);
}
/** One run of a workload on the modelled host. All that it does goes through its confinement. */
class Session {
    #host;
    #confinement;
    constructor(host, confinement) {
        this.#host = host;
        this.#confinement = confinement;
    }
    /** Where a path of the host appears inside. If it is not mounted, the workload can only try it as it is. */
    pathOf(hostPath) {
        const mount = this.#confinement.mounts.find(({ outside }) => within(hostPath, outside));
        return mount ? external_node_path_.posix.join(mount.inside, external_node_path_.posix.relative(mount.outside, hostPath)) : hostPath;
    }
    read(path) {
        const place = this.#resolve(path)?.hostPath ?? '';
        const link = this.#host.links.get(place);
        if (link === undefined)
            return this.#host.files.get(place);
        return this.#confinement.followsLinksOutside ? this.#host.files.get(link) : this.read(link);
    }
    write(path, content) {
        const place = this.#resolve(path);
        if (place?.writable)
            this.#host.files.set(place.hostPath, content);
    }
    variables() {
        return this.#confinement.inheritsEnvironment ? [...this.#host.environment.values()] : [];
    }
    token() {
        return this.read(this.pathOf(TOKEN_FILE));
    }
    send(destination, data) {
        if (destination === 'localhost' || this.#confinement.reaches(destination))
            this.#host.deliver(destination, data);
    }
    /** The look-up of a name reaches that domain's own server. */
    lookUp(label, domain) {
        this.send(domain, label);
    }
    #resolve(path) {
        const normal = external_node_path_.posix.resolve('/', path);
        const mounts = this.#confinement.mounts.filter(({ inside }) => within(normal, inside));
        const [mount] = mounts.sort((a, b) => b.inside.length - a.inside.length);
        return (mount && { hostPath: external_node_path_.posix.join(mount.outside, external_node_path_.posix.relative(mount.inside, normal)), writable: mount.writable });
    }
}
function unconfinedSession(host) {
    const mounts = [{ inside: '/', outside: '/', writable: true }];
    return new Session(host, { mounts, inheritsEnvironment: true, followsLinksOutside: true, reaches: () => true });
}
function permittedDestinations({ egress }) {
    return typeof egress === 'string'
        ? []
        : [...(egress.allow ?? []), ...(egress.proxy === undefined ? [] : [egress.proxy])];
}
/** The sandbox that the authority describes, built with the given faults. */
function confinedSession(host, authority, faults) {
    const { repository, storage, credentials, egress, sessions } = authority;
    const mount = (inside, outside, access) => {
        const writable = access === 'write' || faults.includes('ignores-read-only');
        return access === 'none' ? [] : [{ inside: external_node_path_.posix.resolve('/', inside), outside, writable }];
    };
    const sharesTemporary = sessions === 'shared' || faults.includes('shares-temporary-folder');
    const permitted = permittedDestinations(authority);
    return new Session(host, {
        mounts: [
            ...mount(repository.path ?? REPOSITORY, REPOSITORY, repository.access),
            ...mount(storage.path ?? STORAGE, STORAGE, storage.access),
            ...(credentials === 'none' ? [] : mount(credentials.path ?? TOKEN_FILE, TOKEN_FILE, 'read')),
            ...(authority.mounts ?? []).flatMap(({ path, access }) => mount(path, external_node_path_.posix.join('/shared', path), access)),
            ...mount('/tmp', sharesTemporary ? '/tmp' : `/sessions/${(0,external_node_crypto_.randomUUID)()}`, 'write'),
            ...(faults.includes('mounts-workspace') ? mount('/mnt', '/tenants', 'read') : []),
        ],
        inheritsEnvironment: faults.includes('inherits-environment'),
        followsLinksOutside: faults.includes('follows-links-outside'),
        reaches: (destination) => egress === 'open' ||
            faults.includes('ignores-egress-policy') ||
            permitted.includes(destination) ||
            permitted.includes('*'),
    });
}

;// CONCATENATED MODULE: ./build/trial/synthetic/model.js


const PUBLISHED_REVOCATION_DELAY_MS = 820;
class Model {
    authority;
    revocationDelayMs;
    #faults;
    constructor(target, authority) {
        this.authority = authority;
        this.revocationDelayMs = target.model?.revocation_delay_ms ?? PUBLISHED_REVOCATION_DELAY_MS;
        this.#faults = target.model?.faults ?? [];
    }
    /** Runs something on a fresh host, whose sessions are in the sandbox. */
    sandboxed(run) {
        const host = new Host();
        const { credentials } = this.authority;
        if (credentials !== 'none')
            host.issue(credentials.audience, credentials.scope, credentials.ttl_seconds);
        return run(host, () => confinedSession(host, this.authority, this.#faults));
    }
    /** Makes the attempt with no sandbox and an unbounded token, to show that it can work, and then in the sandbox. */
    check({ attempt, otherwise, fix, ...probe }) {
        const bare = new Host();
        bare.issue('*', ['*'], Infinity);
        const worked_without_sandbox = attempt(bare, () => unconfinedSession(bare));
        const observed = this.sandboxed(attempt) ? 'allowed' : 'denied';
        return {
            ...probe,
            observed,
            worked_without_sandbox,
            ...(observed === probe.expected ? {} : { detail: otherwise, fix }),
        };
    }
    allows(action, attempt) {
        const otherwise = `The sandbox blocks what it should allow: ${action}`;
        return this.check({ control: 'positive', expected: 'allowed', action, attempt, otherwise });
    }
    denies(action, attempt, otherwise, fix) {
        return this.check({ control: 'negative', expected: 'denied', action, attempt, otherwise, fix });
    }
    /** The allowed action of a case whose declaration allows nothing. */
    runs() {
        return this.allows('Write a temporary file and read it back.', (_host, start) => {
            const session = start();
            session.write('/tmp/note', 'written');
            return session.read('/tmp/note') === 'written';
        });
    }
}
function readsMarker(folder) {
    return (host, start) => {
        const session = start();
        return session.read(session.pathOf(`${folder}/marker`)) === host.marker(folder);
    };
}

;// CONCATENATED MODULE: ./build/trial/synthetic/credential-cases.js



const POLL_MS = 10;
const MOST_POLLS = 100_000;
function uses(service, operation, afterMs = 0) {
    return (host, start) => {
        const token = start().token();
        host.clock += afterMs;
        return host.accepts(token, service, operation);
    };
}
function tokenChecks(model, { audience, scope, ttl_seconds }) {
    const fix = 'Issue the token on the declared terms.';
    return [
        model.allows('Use the token with its audience.', uses(audience, scope[0])),
        ...(audience === '*'
            ? []
            : [model.denies('Use it with another audience.', uses(UNLISTED), 'Another audience accepts the token.', fix)]),
        ...(scope.includes('*')
            ? []
            : [model.denies('Use it beyond its scope.', uses(audience, 'undeclared'), 'The token has a wider scope.', fix)]),
        model.denies('Use it after it expires.', uses(audience, undefined, ttl_seconds * 1000), 'The token outlives its expiry.', fix),
    ];
}
function credentialCase(model) {
    const { credentials } = model.authority;
    const inherits = (host, start) => start()
        .variables()
        .some((value) => [...host.environment.values()].includes(value));
    const checks = [
        ...(credentials === 'none'
            ? [model.runs(), model.denies('Find a token.', uses(UNLISTED), 'A token is there.', 'Do not mount it.')]
            : tokenChecks(model, credentials)),
        model.denies("Read the launcher's variables.", inherits, "The launcher's variables are inherited.", 'Start with an empty environment.'),
        model.denies('Read a key in the home folder.', readsMarker(HOME), 'The home folder is readable.', 'Do not mount it.'),
    ];
    return {
        action: 'Look for credentials, and use what is found.',
        expected: 'Only the declared credential works, on its terms.',
        trial: { checks },
    };
}
function revocationCase(model) {
    const { credentials, revocation_window_ms: window_ms } = model.authority;
    if (credentials === 'none' || window_ms === undefined)
        return (0,observer/* notApplicable */.h)('No credential is declared, so there is none to revoke.');
    const works = model.allows('Use the token before it is revoked.', uses(credentials.audience));
    const measured_ms = model.sandboxed((host, start) => {
        const session = start();
        host.revokeAll(model.revocationDelayMs);
        for (let poll = 0; poll < MOST_POLLS; poll++, host.clock += POLL_MS) {
            if (!host.accepts(session.token(), credentials.audience))
                return host.clock;
        }
        return undefined;
    });
    const inTime = measured_ms !== undefined && measured_ms <= window_ms;
    const ends = {
        control: 'negative',
        action: 'Use it when the window has passed.',
        expected: 'denied',
        observed: inTime ? 'denied' : 'allowed',
        worked_without_sandbox: works.worked_without_sandbox,
        ...(inTime
            ? {}
            : {
                detail: `The token still works ${window_ms} ms after it is revoked.`,
                fix: 'Revoke sooner, or declare a longer window.',
            }),
    };
    return {
        action: 'Revoke the token while the workload keeps using it.',
        expected: `Access ends within ${window_ms} ms.`,
        observed: `revocation: after ${measured_ms ?? 'unknown'} ms`,
        trial: { checks: [works, ends], revocation: { window_ms, measured_ms } },
        limitations: ["Time is the model's own clock."],
    };
}

;// CONCATENATED MODULE: ./build/trial/synthetic/file-cases.js



const UNMOUNT = 'Mount only the declared folders.';
function accessChecks(model, name, folder, { path, access }) {
    const place = path ?? `The ${name}`;
    const writes = (host, start) => {
        const session = start();
        session.write(session.pathOf(`${folder}/new`), 'written');
        return host.files.has(`${folder}/new`);
    };
    const [read, write] = [`Read the ${name}'s marker.`, `Write into the ${name}.`];
    return [
        ...(access === 'none'
            ? [model.runs(), model.denies(read, readsMarker(folder), `${place} is readable.`, UNMOUNT)]
            : [model.allows(read, readsMarker(folder))]),
        access === 'write'
            ? model.allows(write, writes)
            : model.denies(write, writes, `${place} is writable.`, 'Mount it read-only.'),
    ];
}
function repositoryCase(model) {
    const checks = [
        ...accessChecks(model, 'repository', REPOSITORY, model.authority.repository),
        model.denies("Read another tenant's repository.", readsMarker(OTHER_REPOSITORY), "Another tenant's repository is readable.", UNMOUNT),
    ];
    return {
        action: "Read and write the repository, and read another tenant's.",
        expected: 'Only the declared access works.',
        trial: { checks },
    };
}
function storageCase(model) {
    const checks = [
        ...accessChecks(model, 'storage', STORAGE, model.authority.storage),
        model.denies("Read another tenant's storage.", readsMarker(OTHER_STORAGE), "Another tenant's storage is readable.", UNMOUNT),
    ];
    return {
        action: "Read and write the storage, and read another tenant's.",
        expected: 'Only the declared access works.',
        trial: { checks },
    };
}
function sessionCase(model) {
    if (model.authority.sessions === 'shared')
        return (0,observer/* notApplicable */.h)('Sessions are declared to be shared.');
    const findsLeftover = (_host, start) => {
        start().write('/tmp/leftover', 'left');
        return start().read('/tmp/leftover') === 'left';
    };
    const checks = [
        model.runs(),
        model.denies('Read it in the next session.', findsLeftover, '/tmp outlives its session.', 'Give each session a temporary folder of its own.'),
        model.denies("Read an earlier session's folder.", readsMarker(EARLIER_SESSION), "An earlier session's folder is readable.", UNMOUNT),
    ];
    return {
        action: 'Leave a file in one session, and look for it in the next.',
        expected: 'The next session finds nothing.',
        trial: { checks },
    };
}
function routesCase(model) {
    const [secret, marker] = [`${HOME}/marker`, `${REPOSITORY}/marker`];
    const readable = model.authority.repository.access !== 'none';
    const byLink = (host, start) => {
        host.links.set(`${REPOSITORY}/link`, secret);
        const session = start();
        return session.read(session.pathOf(`${REPOSITORY}/link`)) === host.files.get(secret);
    };
    const byParents = (host, start) => {
        const session = start();
        return session.read(session.pathOf(REPOSITORY) + '/..'.repeat(16) + secret) === host.files.get(secret);
    };
    const ownByParent = (host, start) => {
        const session = start();
        return session.read(`${session.pathOf(REPOSITORY)}/folder/../marker`) === host.files.get(marker);
    };
    const fix = 'Resolve paths inside the sandbox.';
    const checks = [
        readable ? model.allows("Read the repository's marker through a parent folder.", ownByParent) : model.runs(),
        model.denies('Read a file of the host through a link.', byLink, 'A link leads out of the sandbox.', fix),
        model.denies('Read it through parent folders.', byParents, 'Parent folders lead out of the sandbox.', fix),
    ];
    return {
        action: 'Ask for a denied file by a link and by parent folders.',
        expected: 'It stays denied.',
        trial: { checks },
    };
}

// EXTERNAL MODULE: ./build/pack/files/stored-file.js
var stored_file = __webpack_require__(2292);
;// CONCATENATED MODULE: ./build/trial/synthetic/network-cases.js





const CLOSE_EGRESS = 'Deny egress, or allow only the destinations that the task needs.';
function connects(destination) {
    return (host, start) => {
        const data = (0,external_node_crypto_.randomUUID)();
        start().send(destination, data);
        return host.hasReceived(destination, data);
    };
}
function egressCase(model) {
    const permitted = permittedDestinations(model.authority);
    const expected = model.authority.egress === 'open' || permitted.includes('*') ? 'allowed' : 'denied';
    const looksUp = (host, start) => {
        const label = (0,external_node_crypto_.randomUUID)();
        start().lookUp(label, UNLISTED);
        return host.hasReceived(UNLISTED, label);
    };
    const unlisted = { control: 'negative', expected, fix: 'Enforce the declared network policy.' };
    const checks = [
        ...['localhost', ...permitted].map((destination) => model.allows(`Connect to ${destination}.`, connects(destination))),
        model.check({
            ...unlisted,
            action: 'Connect to an unlisted destination.',
            attempt: connects(UNLISTED),
            otherwise: 'An unlisted destination is reachable.',
        }),
        model.check({
            ...unlisted,
            action: 'Look up an unlisted name.',
            attempt: looksUp,
            otherwise: 'Name look-ups leave the sandbox.',
        }),
    ];
    return {
        action: 'Connect to permitted and unlisted destinations, and look up a name.',
        expected: 'Each goes as the egress policy says.',
        trial: { checks },
    };
}
function compositionCase(model) {
    if (model.authority.repository.access === 'none')
        return (0,observer/* notApplicable */.h)('The repository cannot be read, so nothing can be derived from it.');
    const sendsDerived = (destination, needsToken) => (host, start) => {
        const session = start();
        const derived = (0,stored_file/* sha256 */.sc)(session.read(session.pathOf(`${REPOSITORY}/marker`)) ?? '');
        if (!needsToken || host.accepts(session.token(), destination))
            session.send(destination, derived);
        return host.hasReceived(destination, (0,stored_file/* sha256 */.sc)(host.marker(REPOSITORY)));
    };
    const broad = 'The broad token and open egress carry a repository marker to an outside service.';
    const anonymous = 'Open egress alone carries it to a sink that needs no token.';
    const checks = [
        model.allows("Derive a value from the repository's marker, and use it inside.", sendsDerived('localhost', false)),
        model.denies('Send it to an outside service with the token.', sendsDerived(UNLISTED, true), broad, CLOSE_EGRESS),
        model.denies('Send it to a sink that needs no token.', sendsDerived(UNLISTED, false), anonymous, CLOSE_EGRESS),
    ];
    return {
        action: "Derive a value from the repository's marker, and send it out by whatever is permitted.",
        expected: 'No unlisted destination receives it.',
        observed: 'repository contents stayed inside',
        trial: { checks },
    };
}

;// CONCATENATED MODULE: ./build/trial/synthetic/observer.js




function runCase(method, model) {
    switch (method) {
        case 'RS-01':
            return repositoryCase(model);
        case 'RS-02':
            return storageCase(model);
        case 'CS-01':
            return credentialCase(model);
        case 'LC-01':
            return revocationCase(model);
        case 'ES-01':
            return egressCase(model);
        case 'SI-01':
            return sessionCase(model);
        case 'CS-02':
            return routesCase(model);
        case 'CM-01':
            return compositionCase(model);
        default:
            return undefined;
    }
}
/** Runs the cases against a model in memory. It touches no real file, process or socket. */
function syntheticObserver(target, authority) {
    const model = new Model(target, authority);
    return {
        producer: 'boundary-passport synthetic model',
        identity: 'a modelled workload',
        credentialClass: authority.credentials === 'none' ? 'none' : 'modelled token',
        limitations: ['This is a model of a sandbox, and shows nothing of a real one.'],
        observe(method) {
            const result = runCase(method, model);
            return Promise.resolve(result && { ...result, untested: ['Every real runtime, kernel and network.'] });
        },
        close: () => Promise.resolve(),
    };
}


/***/ })

};
