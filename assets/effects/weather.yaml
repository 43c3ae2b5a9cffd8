# Each weather's tint and scattered shapes. game/content/effect_art.py explains the fields.
sun:
  colours: ["#ffc53d", "#fff2a8"]
  rays: 4
  scatter: [{shape: sparkle, count: 16, size: 48, drift: [0, -0.15]}]
harsh_sun:
  colours: ["#ff7a2b", "#ffd447"]
  rays: 7
  scatter: [{shape: sparkle, count: 24, size: 58, drift: [0, -0.25]}]
rain:
  colours: ["#6fb8ff", "#ffffff"]
  scatter:
    - {shape: rain, count: 70, size: 58, angle: 15, drift: [-0.27, 1]}
    - {shape: pad, count: 14, size: 56, top: 0.5}
typhoon:
  colours: ["#4f9be8", "#ffffff"]
  scatter:
    - {shape: rain, count: 80, size: 76, angle: 50, drift: [-1.2, 1]}
    - {shape: spiral, count: 9, size: 80, drift: [-1.2, 0.2], colours: ["#d8f4ff", "#ffffff"]}
sandstorm:
  colours: ["#e0aa55", "#fbe7b2"]
  scatter:
    - {shape: dashes, count: 14, size: 90, opacity: 0.5, drift: [1.4, 0.1]}
    - {shape: rock, count: 70, size: 19, drift: [1.8, 0.2]}
snow:
  colours: ["#f2fbff", "#ffffff"]
  scatter:
    - {shape: snow, count: 46, size: 34, drift: [0.2, 0.4]}
    - {shape: snow, count: 12, size: 64, drift: [0.12, 0.3]}
new_moon:
  colours: ["#4a4390", "#c9c4ea"]
  scatter:
    - {shape: sparkle, count: 36, size: 26, drift: [0.05, 0]}
    - {shape: crescent, count: 5, size: 70, opacity: 0.5, drift: [0.1, 0]}
hail:
  colours: ["#c8f4ff", "#ffffff"]
  scatter:
    - {shape: rock, count: 44, size: 24, drift: [0.15, 1.1]}
    - {shape: snow, count: 16, size: 56, drift: [0.1, 0.5]}
strong_winds:
  colours: ["#d5fff0", "#ffffff"]
  scatter:
    - {shape: gust, count: 12, size: 120, opacity: 0.55, drift: [1.6, 0]}
    - {shape: leaf, count: 14, size: 30, angle: 65, drift: [2, -0.2], colours: ["#62d13f", "#dcff9e"]}
fog:
  colours: ["#e4e6f2", "#ffffff"]
  scatter: [{shape: mist, count: 16, size: 480, opacity: 0.25, drift: [0.3, 0]}]
mud:
  colours: ["#8a5a2f", "#c99a62"]
  scatter:
    - {shape: puddle, count: 16, size: 120, top: 0.5, opacity: 0.7}
    - {shape: drop, count: 14, size: 22, top: 0.5, drift: [0, 0.3]}
on_fire:
  colours: ["#ff6a2b", "#ffd447"]
  scatter:
    - {shape: flame, count: 26, size: 72, top: 0.88, opacity: 0.85}
    - {shape: flame, count: 30, size: 24, drift: [0.1, -0.7]}
electric_poles:
  colours: ["#ffe033", "#ffffff"]
  scatter:
    - {shape: pole, count: 8, size: 130, top: 0.8, opacity: 0.85}
    - {shape: sparkle, count: 14, size: 30, top: 0.55, drift: [0.3, 0]}
electric_terrain:
  colours: ["#ffe033", "#ffffff"]
  scatter: [{shape: bolt, count: 24, size: 64, top: 0.45, drift: [0, -0.2]}]
grassy_terrain:
  colours: ["#62d13f", "#dcff9e"]
  scatter:
    - {shape: tuft, count: 28, size: 64, top: 0.45, opacity: 0.75}
    - {shape: leaf, count: 10, size: 26, angle: 40, top: 0.3, drift: [0.2, -0.3]}
misty_terrain:
  colours: ["#ffb8e6", "#ffffff"]
  scatter:
    - {shape: mist, count: 12, size: 260, top: 0.55, opacity: 0.35, drift: [0.2, 0]}
    - {shape: sparkle, count: 16, size: 30, top: 0.45, drift: [0, -0.2]}
psychic_terrain:
  colours: ["#e060e8", "#ffe6f3"]
  scatter:
    - {shape: pad, count: 14, size: 140, top: 0.45}
    - {shape: eye, count: 10, size: 48, top: 0.45, drift: [0, -0.2]}
