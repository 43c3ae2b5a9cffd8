# A castle's cellars, by torchlight.
ground: "#16172c"
lane_colours: ["#ff9f52", "#6fb4ff", "#7fe08f", "#ff7382", "#b99cff", "#f5d45f", "#5fe0dc", "#f58ad6"]
rail_dashes: 34 12
paving:
  size: [104, 56]
  stagger: [0.5, 0]
  outline: [[0.07, 0.02], [0.93, 0.02], [0.99, 0.12], [0.99, 0.88], [0.93, 0.98], [0.07, 0.98], [0.01, 0.88], [0.01, 0.12]]
decals: []
features: [banner-red, arms, banner-blue]
divider: pillar
fillers: [banner, torch]
clutter: [chest, barrel, brazier, column, urn, rubble]
