# Publishes evidence with a release, for other repositories to call: see docs/release.md.
name: Boundary release

on:
  workflow_call:
    inputs:
      release-tag:
        description: The tag of the draft or release that gets the assets.
        type: string
        required: true
      keyless:
        description: Also sign each receipt without a key, through actions/attest.
        type: boolean
        default: false
      path:
        description: What to verify, one path a line. By default, every boundary.yml in the repository.
        type: string
        default: .
      policy:
        description: The path of an organization's policy, to which every target is held.
        type: string
        default: ''
      seed:
        description: A whole number that picks what the controls corrupt.
        type: string
        default: ''
      trial:
        description: Observe each target afresh on the runner, ignoring any committed pack.
        type: boolean
        default: false
      replay:
        description: Run each trial again and compare it with the pack.
        type: boolean
        default: false
      artifact-name:
        description: The name of the artifact that holds the evidence between the jobs.
        type: string
        default: release-evidence
      retention-days:
        description: How many days artifacts are kept. 0 is the repository's setting.
        type: number
        default: 0
      runs-on:
        description: The runner's label, or a JSON list of labels.
        type: string
        default: ubuntu-latest
      submodules:
        description: Whether to check out submodules, `true` or `recursive`. Needed if they hold targets or watched files.
        type: string
        default: 'false'
      lfs:
        description: Download Git LFS files. Needed if evidence or watched files are stored there.
        type: boolean
        default: false
      setup:
        description: A bash script that runs first, after the checkout. Install the sandbox's runtime here.
        type: string
        default: ''
    # The caller passes these in, so there is no environment of this workflow's to keep them in.
    secrets:
      signing-key:
        description: A P-256 or Ed25519 private key in PEM form, to sign the receipts.
        required: false
      token:
        description: A token to use in place of the job's own.
        required: false

permissions: {}

jobs:
  # The only job that runs the caller's commands. It has no key, and a token that cannot write.
  evidence:
    name: Evidence
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 120
    permissions:
      contents: read
    outputs:
      artifact-id: ${{ steps.verify.outputs.artifact-id }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          submodules: ${{ inputs.submodules }}
          lfs: ${{ inputs.lfs }}
          persist-credentials: false
      - name: Run the caller's setup
        if: inputs.setup != ''
        shell: bash
        env:
          SETUP: ${{ inputs.setup }}
        run: bash -eo pipefail -c "$SETUP"
      # Under .git, no search for targets and no watch pattern finds its files, and no commit can put others there.
      - name: Check out the action from this workflow's own commit
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha }}
          path: .git/boundary-passport
          persist-credentials: false
      - name: Verify, and save the evidence
        id: verify
        uses: ./.git/boundary-passport
        with:
          base: none
          policy: ${{ inputs.policy }}
          path: ${{ inputs.path }}
          seed: ${{ inputs.seed }}
          trial: ${{ inputs.trial }}
          replay: ${{ inputs.replay }}
          artifact-name: ${{ inputs.artifact-name }}
          retention-days: ${{ inputs.retention-days }}

  # A second trial would give other bytes, so this publishes what the first job saved, and can be run again alone.
  publish:
    name: Publish
    needs: evidence
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 30
    permissions:
      contents: write # to find a draft and add its assets
    outputs:
      artifact-id: ${{ steps.publish.outputs.artifact-id }}
      statements: ${{ steps.publish.outputs.statements }}
    steps:
      - name: Check out the action from this workflow's own commit
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha }}
          path: boundary-passport
          persist-credentials: false
      - name: Verify the saved evidence, sign and publish
        id: publish
        uses: ./boundary-passport/.github/actions/step
        with:
          step: publish
          artifact-id: ${{ needs.evidence.outputs.artifact-id }}
          release-tag: ${{ inputs.release-tag }}
          policy: ${{ inputs.policy }}
          keyless: ${{ inputs.keyless }}
          artifact-name: ${{ inputs.artifact-name }}
          retention-days: ${{ inputs.retention-days }}
          seed: ${{ inputs.seed }}
          signing-key: ${{ secrets.signing-key }} # zizmor: ignore[secrets-outside-env]
          token: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env]

  attest:
    name: Attest ${{ matrix.statement }}
    needs: publish
    if: inputs.keyless
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 10
    permissions:
      contents: read
      id-token: write # to get a signing certificate for this workflow
      attestations: write # to store the attestation
    strategy:
      fail-fast: false
      matrix:
        statement: ${{ fromJSON(needs.publish.outputs.statements) }}
    steps:
      - name: Check out the action from this workflow's own commit
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ fromJSON(toJSON(job)).workflow_repository }}
          ref: ${{ fromJSON(toJSON(job)).workflow_sha }}
          path: boundary-passport
          persist-credentials: false
      - name: Fetch the Statement
        id: statement
        uses: ./boundary-passport/.github/actions/step
        with:
          step: statement
          artifact-id: ${{ needs.publish.outputs.artifact-id }}
          statement: ${{ matrix.statement }}
      - uses: actions/attest@59d89421af93a897026c735860bf21b6eb4f7b26 # v4.1.0
        with:
          subject-checksums: ${{ steps.statement.outputs.subject-checksums }}
          predicate-type: ${{ steps.statement.outputs.predicate-type }}
          predicate-path: ${{ steps.statement.outputs.predicate-path }}
