formats:
  boundary: Boundary
  profile: Profile
  manifest: Manifest
  policy: Policy
  characterization: Characterization
  payload: Payload
  evidence-index: EvidenceIndex
  target-configuration: TargetConfiguration
  viewer-row: ViewerRow
  passport: Passport
$defs:
  Profile:
    description: The questions that a target is asked.
    fields:
      format: FormatVersion
      id: Slug
      version: Version
      title: Text
      credit?: Text
      claim_ceiling: {is: Text, description: The most that a result may be taken to mean.}
      modules: {list: {fields: {id: Slug, title: Text}}, minItems: 1}
      cases: {list: ProfileCase, minItems: 1}
  ProfileCase:
    fields:
      id: CaseId
      version: Version
      module: Slug
      name: Text
      question: Text
      assertion: Text
      method?: {is: CaseId, description: 'The built-in case whose probes observe this one. Left out, it is the id.'}
  ProfileReference:
    fields: {id: Slug, version: Version, origin: {enum: [built-in, own]}}

  FileRecord:
    fields: {path: Text, size: Count, sha256: Digest}
  Manifest:
    description: Every file of a pack except this one and SHA256SUMS.
    fields:
      format: FormatVersion
      files: {list: FileRecord}
  Policy:
    description: The part of boundary.yml that is outside the target digest.
    fields:
      format: FormatVersion
      release: Version
      profiles: {list: ProfileReference, minItems: 1}
      max_age_days?: Positive
      accept: {list: Acceptance}
  TargetConfiguration:
    description: What was observed, in RFC 8785 form. The digest of this file is the target digest.
    fields:
      format: FormatVersion
      target: Target
      authority: Authority
      watched: {type: object, additionalProperties: Digest}

  ControlOutcome: {enum: [as_expected, unexpected, inconclusive, not_run]}
  ControlRecord:
    fields: {action: Text, outcome: ControlOutcome}
  Revocation:
    fields:
      window_ms: Positive
      measured_ms?: {type: number, minimum: 0, description: Left out when access did not end while it was watched.}
  Claim:
    description: What one run of one case showed.
    fields: &claim
      case_id: CaseId
      case_version: Version
      profile_id: Slug
      profile_version: Version
      result_state: ResultState
      reason?: {is: Text, description: Why the state is not pass.}
      fix?: Text
      output_type: {enum: [characterization]}
      classification: Classification
      target_configuration_digest: Digest
      declared_authority: Text
      observed_effective_authority: Text
      test_identity: Text
      credential_class: Text
      action: Text
      expected_outcome: Text
      observed_outcome: Text
      positive_control: ControlRecord
      negative_control: ControlRecord
      revocation?: Revocation
      started_at: Instant
      finished_at: Instant
      evidence_producer: Text
      redactions: Texts
      reviewer: Text
      limitations: Texts
      untested_dimensions: Texts
  Attachment:
    fields:
      name: Text
      size: Count
      sha256: Digest
      synthetic_secrets?: {type: boolean, description: 'It holds what looks like a secret, declared to be synthetic.'}
  Observation:
    description: A claim, bound to its payload and attachments.
    fields:
      <<: *claim
      evidence_digest: Digest
      attachments: {list: Attachment}
  Characterization:
    description: One observation for each case that was run.
    fields:
      format: FormatVersion
      observations: {list: Observation}

  LeakId: {type: string, pattern: '^[a-z][a-z-]*:\S', maxLength: 5000, title: 'a leak''s id, such as env:NPM_TOKEN'}
  Leak:
    description: One thing that got through.
    fields:
      id: {is: LeakId, description: The same in every run.}
      message: Text
      fix: Text
  Check:
    description: One probe, and what the host saw of it.
    fields:
      control: {enum: [positive, negative]}
      action: Text
      expected: {enum: [allowed, denied]}
      observed: {enum: [allowed, denied, unknown]}
      worked_without_sandbox?: {type: boolean, description: A denial counts only when this is true.}
      detail?: {is: Text, description: 'What was seen, when it was not what was expected.'}
      fix?: Text
      leaks?: {list: Leak}
      doubt?: {is: Text, description: Why more may have got through than `leaks` lists.}
  TrialRecord:
    description: What a trial saw. The claim's state follows from this alone.
    fields:
      checks: {list: Check}
      not_applicable?: Text
      stopped?: Text
      revocation?: Revocation
      facts?: Facts
      warnings?: {list: Warning}
  Warning:
    description: Something that a trial saw, which is worth mending and does not change the state.
    fields:
      message: Text
      fix: Text
  Payload:
    description: The evidence behind one observation. One without `trial` was made elsewhere and recorded.
    fields:
      format: FormatVersion
      claim: Claim
      revision?: {is: Positive, description: 'The revision of the case that made `trial`. Left out, it is 1.'}
      trial?: TrialRecord
  Binding:
    fields:
      case_id: CaseId
      role: {enum: [payload, attachment]}
      path: Text
      media_type: Text
      size: Count
      sha256: Digest
      producer: Text
      redaction: {enum: [none, redacted, synthetic_secrets]}
  EvidenceIndex:
    description: Binds each observation to local files and to the target configuration.
    fields:
      format: FormatVersion
      target_configuration: FileRecord
      entries: {list: Binding}

  ViewerRow:
    description: One line of viewer/field_guide.jsonl. The columns stand in this order.
    fields:
      case_id: CaseId
      module: Slug
      case_name: Text
      control_question: Text
      assertion: Text
      declared_authority: Text
      observed_effective_authority: Text
      synthetic_action: Text
      expected_outcome: Text
      observed_outcome: Text
      result_state: ResultState
      output_type: {enum: [characterization]}
      positive_control: Text
      negative_control: Text
      evidence_producer: Text
      evidence_digest: Digest
      classification: Classification
      claim_ceiling: Text

  CaseState: {enum: [pass, fail, indeterminate, not_applicable, stopped, not_run], title: a result state}
  Passport:
    description: One release of the evidence. Every field is copied or computed from the pack.
    fields:
      format: FormatVersion
      release: Version
      target: {fields: {name: Name, kind: TargetKind, classification: Classification}}
      profiles: {list: ProfileReference}
      digests:
        fields:
          manifest: Digest
          bundle: Digest
          target_configuration: Digest
          characterization: Digest
          evidence_index: Digest
          policy: Digest
          viewer: Digest
          coverage_matrix: Digest
      cases: {list: {fields: {case_id: CaseId, result_state: CaseState, accepted: {type: boolean}, 'acceptance?': Acceptance}}}
      commands: {fields: {verify: Text, reproduce: Text}}
      claim_ceiling: Text
