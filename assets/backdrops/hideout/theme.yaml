# A gang's warehouse at night.
ground: "#1a1638"
lane_colours: ["#55ccff", "#ffab45", "#ff6bc4", "#6fe08f", "#a98cff", "#ff7a6b", "#4fe3d6", "#e6dc5f"]
rail_dashes: none
paving:
  size: [52, 170]
  stagger: [0, 0.5]
  outline: [[0, 0], [1, 0], [1, 1], [0, 1]]
decals: [tag, crown, star, grin, swirl]
features: [window, window-towers, window, fan]
divider: pipe
fillers: [poster, pipe, fuse-box]
clutter: [crate, drum-pink, crates, drum-teal, speaker, tyres, cone]
