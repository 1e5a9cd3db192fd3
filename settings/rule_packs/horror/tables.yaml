- name: Panic
  rows:
    - They run, and don't look where.
    - They freeze until somebody touches them.
    - They scream, and everything nearby hears it.
    - They drop what they hold, and the light with it.
    - They strike at whoever is closest.
    - They insist that nothing is there, and walk towards it.
