# The scenes of bench/run's second table. $scene names one, and $n is 1 for its usual size or 10.

def turrets($count; $every):
  { enemies: { fountain: { like: "scout", health: 1e6, fire: { pattern: "ring", every: $every } } },
    waves: [{ groups: [{ enemy: "fountain", count: $count, every: 0, path: "hold", x: 110, stepX: (600 / $count), y: 200 }] }] };

def swarm($pattern):
  turrets(20; 0.5) + { patterns: { ring: ({ bullet: "orb", count: (13 * $n), spread: 360, speed: 120, spin: 7 } + $pattern) } };

def fullFire: { ship: { loadouts: [{ guns: 15, rate: 15, sidearms: 1, drone: 1 }] } };

# A steady rain of enemies that each die at once.
def rain($enemy; $x):
  { enemies: { drop: ({ like: "scout", fire: null, health: 0.1 } + $enemy) },
    waves: [{ groups: [range(5) | { enemy: "drop", count: 4000, every: (1 / $n), delay: (. / 5), path: "hold", x: (400 + $x * (. - 2)), y: (300 + 60 * .) }] }] };

def repeated($across; $down): [range($down) as $_ | .[] * $across];

def deck:
  [ "     d                        ", "                              ", "              g               ",
    "        ====                  ", "                              ", "   ====                       ",
    "                              ", "                              ", " C          s      t       h  ",
    "#######   ####################", "#######^^^####################", "##############################" ]
  | repeated(10 * $n; 2) | .[20] |= "L" + .[1:-1] + "E";

def board:
  [ "#####..#####", "#..........#", "#.o.....s..#", "#.o..~~....#", "#....~~.o..#", "............",
    "...w........", "#......oo..#", "#.+........#", "#....p...g.#", "#..........#", "#####..#####" ]
  | if $n == 1 then repeated(3; 1) else repeated(10; 3) end | .[1] |= "#EFS" + .[4:];

if $scene == "straight" then swarm({})
elif $scene == "homing" then swarm({ homing: 25, homingFor: 2, life: 4 })
elif $scene == "curving" then swarm({ curve: 30, curveFor: 3 })
elif $scene == "rotated" then swarm({ bullet: "needle" })
elif $scene == "splitting" then swarm({ count: (4 * $n), split: { pattern: "shards", after: 1 } })
  | .patterns.shards = { bullet: "pellet", count: 4, spread: 360, aim: "forward", speed: 120 }
elif $scene == "lasers" then turrets(2 * $n; 2) + { patterns: { ring: { count: 4, spread: 360, spin: 17, laser: { warn: 0.5, duration: 1.5, turn: 20 } } } }
elif $scene == "enemies" then fullFire + { enemies: { post: { like: "scout", fire: null, health: 1e6 } },
  waves: [{ groups: [range(20) | { enemy: "post", count: (10 * $n), every: 0, path: "hold", x: 40, stepX: (72 / $n), y: (60 + 28 * .) }] }] }
elif $scene == "particles" then rain({ fuse: 0.1 }; 140)
elif $scene == "text" then fullFire + rain({ hitbox: 4 }; 0)
elif $scene == "patrol" then { enemies: { types: "greebleLightFighter, greebleAce", limit: (20 * $n) }, objectives: [{ type: "OT_SURVIVE", description: "Last", targetValue: 999 }] }
elif $scene == "boarding" then { kind: "boarding", map: deck, objectives: [{ description: "Leave", targetName: "airlock" }] }
elif $scene == "tactics" then { kind: "tactics", map: board, tactics: { alertRange: 200 } }
else error("no scene " + $scene) end
