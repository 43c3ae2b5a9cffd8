# The keys in which the starter Pokédex's abilities differ in Pokerole 3.0, and those that only its species of 3.0 have.
abilities:
  Unnerve: {text: Its foes cannot eat their berries.}
