# What a species without a row in cast.yaml is chosen from: a figure from any of its types,
# a coat from its first type and a trim from its last.

Normal:
  figures: [crumbit, tabbinet, dozeloaf, jabalope, pilfin]
  coats: ["#c9a27a", "#e0c9a6", "#a8989c", "#d98f7a"]
  trims: ["#4fb3a5", "#e2606f", "#6c8fe0"]

Fire:
  figures: [kilnub, wickit, frizzard, hearthound]
  coats: ["#e2573c", "#c9445a", "#f08a5d", "#a8524a"]
  trims: ["#ffc94a", "#59c2c9", "#ffe3b0"]

Water:
  figures: [buoyo, paddleby, bowlfin, snorkit, arcpinch]
  coats: ["#3fa9d9", "#3fc1b5", "#6c8fe0", "#7fd0e0"]
  trims: ["#ffd86b", "#ff8f7a", "#e9f7ff"]

Electric:
  figures: [hampere, arcpinch, tinkin, knitling]
  coats: ["#3d86f5", "#45c4c9", "#8a7be8", "#7fc95a"]
  trims: ["#ffe14a", "#9ff5ff", "#ffb03a"]

Grass:
  figures: [podlet, potling, blotcap, lilypadre]
  coats: ["#5fb85a", "#8fc94a", "#3fa583", "#a9c46a"]
  trims: ["#ff9fb4", "#ffd86b", "#ff8f5a"]

Ice:
  figures: [igloom, tuskle, skatoat, muffle]
  coats: ["#9fdcf0", "#c9dcff", "#7fb9e0", "#a9e8dc"]
  trims: ["#ff7f9a", "#6c7fe0", "#ffb35a"]

Fighting:
  figures: [jabalope, rumblo, roninu]
  coats: ["#c97a52", "#d95f52", "#b98f6a", "#8f8fb8"]
  trims: ["#e63946", "#ffd23f", "#2fb5a8"]

Poison:
  figures: [blotcap, oozle, fumigus, sockonda]
  coats: ["#a56fd0", "#7fbf5a", "#d06fb0", "#4fb39a"]
  trims: ["#d9f55f", "#ffb35a", "#8ff5e4"]

Ground:
  figures: [dolmoo, spadillo, tuskle]
  coats: ["#c9975a", "#b9785a", "#d9b97a", "#9a8468"]
  trims: ["#ffb03a", "#5fb8a0", "#e2704f"]

Flying:
  figures: [pilfin, postwing, hootome, belfrit]
  coats: ["#8fb0e8", "#b9a0d9", "#7fc4c9", "#c9a98a"]
  trims: ["#ff8f6a", "#ffd86b", "#e2506f"]

Psychic:
  figures: [orbalisk, hootome, tabbinet]
  coats: ["#d97fc0", "#9a7fe0", "#e89aa8", "#7fa0e8"]
  trims: ["#ffd86b", "#8ff5e4", "#ffc9f0"]

Bug:
  figures: [skeetle, spoolip, snippet]
  coats: ["#a9c93f", "#5fbf8f", "#d9a03f", "#c9705a"]
  trims: ["#ff5d8f", "#ffd23f", "#6fc9ff"]

Rock:
  figures: [dolmoo, geodozer, archasp]
  coats: ["#a89f94", "#b9926f", "#8f96ab", "#c4ad85"]
  trims: ["#5fe3c1", "#ff8fb8", "#ffb84a"]

Ghost:
  figures: [brolloo, lampurk, fumigus]
  coats: ["#7f74c9", "#5f8fb0", "#a07fc0", "#6fa89f"]
  trims: ["#8ff5e4", "#d9f55f", "#ffb0e0"]

Dragon:
  figures: [hoardle, ripplisk]
  coats: ["#5f7fe0", "#3fb09a", "#c9547a", "#8f6fd9"]
  trims: ["#ffd23f", "#ff9a6a", "#a9f0e0"]

Dark:
  figures: [pilfin, belfrit, whiffle, gruffian]
  coats: ["#6a6490", "#7a6078", "#56708a", "#80706a"]
  trims: ["#ff5d6f", "#ffc94a", "#8fe0a0"]

Steel:
  figures: [tinkin, kettleguard, bastilo]
  coats: ["#a9b5c9", "#8fa8b0", "#c9a97a", "#9a9ab8"]
  trims: ["#ff6b57", "#4fb8ff", "#ffd23f"]

Fairy:
  figures: [puffodil, orbalisk, knitling]
  coats: ["#ffb3d1", "#d9b8f5", "#ffc9a8", "#a9e8d9"]
  trims: ["#ff7aa8", "#8fc9ff", "#ffd86b"]
