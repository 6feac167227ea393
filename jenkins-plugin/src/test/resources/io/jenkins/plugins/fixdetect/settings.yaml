unclassified:
  fixDetect:
    excludedJobs: "sandbox"
    importDepth: 50
    keepBuilds: 300
    confidence: "0.99"
    measure: "ochiai"
    bound: "0.25"
    notifications:
      - jobs: "shop"
        webhookCredentialsId: "bot-url"
        webhookSecretCredentialsId: "bot-secret"
        slackChannels:
          - owner: "@acme/payments"
            credentialsId: "slack-payments"
        gitHubRepository: "acme/shop"
        gitHubCredentialsId: "github-token"
        gitHubTickets: true
        gitHubComments: true
        minRedBuilds: 3
        dryRun: true
