# A hive under the roots of a forest.
ground: "#101d26"
lane_colours: ["#4fe3c4", "#ffb638", "#c98cff", "#9be060", "#ff7fb0", "#5fbcff", "#ff9560", "#d6e6a0"]
rail_dashes: 1 15
paving:
  size: [72, 44]
  stagger: [0.5, 0]
  outline: [[0.5, -0.167], [1, 0.167], [1, 0.833], [0.5, 1.167], [0, 0.833], [0, 0.167]]
decals: [eyes, spores, eyes-pair]
features: [comb, web, brood]
divider: root
fillers: [cocoons, root]
clutter: [mushrooms-teal, eggs, mushrooms-pink, crystals, stump, fern]
