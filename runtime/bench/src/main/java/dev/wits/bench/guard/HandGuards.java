package dev.wits.bench.guard;

import dev.wits.bench.workload.Workload;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The guard in plain Java, which is the limit. */
public final class HandGuards implements Workload {
    private final Thinker[] guards;

    public HandGuards(int count) {
        guards = IntStream.range(0, count).mapToObj(Thinker::new).toArray(Thinker[]::new);
    }

    @Override
    public void tick() {
        for (Guard guard : guards) {
            guard.sense();
        }
        for (Thinker guard : guards) {
            guard.think();
        }
    }

    @Override
    public List<?> states() {
        return Arrays.stream(guards).map(Guard::state).toList();
    }

    private static final class Thinker extends Guard {
        private static final int HURT = 0;
        private static final int CLOSE = 1;
        private static final int EMPTY = 2;
        private static final int FIGHT = 3;
        private static final int NOISE = 4;
        private static final int CALM = 5;

        private static final int FRESH = 0;
        private static final int MOVING = 1;
        private static final int ARRIVED = 2;
        private static final int STAYING = 3;

        private int branch;
        private int step;
        private int waited;

        Thinker(int number) {
            super(number);
        }

        void think() {
            int wanted = choose();
            if (wanted != branch) {
                branch = wanted;
                step = FRESH;
            }
            switch (wanted) {
                case HURT -> recover();
                case CLOSE -> brawl();
                case EMPTY -> rearm();
                case FIGHT -> fight();
                case NOISE -> investigate();
                default -> patrol();
            }
        }

        private int choose() {
            if (health < 25) {
                return HURT;
            }
            if (!visible) {
                return noise ? NOISE : CALM;
            }
            if (dist <= 3) {
                return CLOSE;
            }
            return ammo > 0 ? FIGHT : EMPTY;
        }

        private void recover() {
            if (stays(medkits > 0)) {
                if (endsAfter(4)) {
                    heal();
                }
            } else if (arrives(6)) {
                endsAfter(3);
            }
        }

        private void brawl() {
            if (step == FRESH) {
                melee();
                stays(true);
            }
            endsAfter(2);
        }

        private void rearm() {
            if (arrives(2) && endsAfter(3)) {
                reload();
            }
        }

        private void fight() {
            if (stays(dist <= 12)) {
                if (endsAfter(2)) {
                    shoot();
                }
            } else if (arrives(3)) {
                step = FRESH;
            }
        }

        private void investigate() {
            if (arrives(4) && endsAfter(3)) {
                clearNoise();
            }
        }

        private void patrol() {
            if (stays(ammo <= 0)) {
                if (endsAfter(3)) {
                    reload();
                }
            } else if (arrives(5)) {
                endsAfter(2);
            }
        }

        /** Returns whether the branch is one that began by standing still, which a fresh one does if it is wanted. */
        private boolean stays(boolean wanted) {
            if (step == FRESH && wanted) {
                step = STAYING;
                waited = 0;
            }
            return step == STAYING;
        }

        private boolean arrives(int steps) {
            if (step == FRESH) {
                aim(steps);
                step = MOVING;
            }
            if (step == MOVING && move()) {
                step = ARRIVED;
                waited = 0;
            }
            return step == ARRIVED;
        }

        private boolean endsAfter(int ticks) {
            if (++waited < ticks) {
                return false;
            }
            step = FRESH;
            return true;
        }
    }
}
