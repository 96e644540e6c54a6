- name: tells-a-loser-that-it-won
  stage: racing-admins
  case: lets-one-creator-win
  says: broken promise
  edits: [{reply: CreateTopics, after: 8, set: Topics.ErrorCode, to: 0}]
