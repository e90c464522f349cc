formats:
  organization-policy: OrganizationPolicy
$defs:
  OrganizationPolicy:
    description: The bounds to which an organization holds every target.
    fields:
      format: FormatVersion
      max_authority?: MaxAuthority
      profiles?: {is: Texts, description: The ids of the profiles that every target must be tried against.}
      max_accept_days?: {is: Count, description: 'How many days from today an acceptance may end, at most.'}
      never_accept?: {list: CaseId, description: Cases of which nothing may be accepted.}
  MaxAuthority:
    description: The most that a target may declare. A term that is left out is unbounded.
    fields:
      repository?: Repository
      storage?: Attached
      credentials?: {anyOf: [{enum: [none]}, Credential, {list: ListedCredential, minItems: 1}]}
      not_secret?: Texts
      egress?:
        anyOf:
          - {enum: [deny, open]}
          - fields:
              allow?: Texts
              proxy?: Text
            minProperties: 1
      mounts?: {list: Mount}
      sessions?: {enum: [isolated, shared]}
      ipc?: {enum: [isolated, shared]}
      revocation_window_ms?: Positive
      limits?: Limits
