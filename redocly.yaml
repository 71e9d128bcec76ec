extends: [recommended-strict]
telemetry: off
apis:
  parlor:
    root: openapi/openapi.json
