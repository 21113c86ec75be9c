package dev.wits.bench.guard;

import dev.wits.bench.workload.Xorshift32;
import dev.wits.runtime.Body;

/** The game's own object, with all that a guard can sense and do. */
class Guard implements Body {
    int health = 100;
    int ammo = 4;
    int medkits = 1;
    int dist = 20;
    int pos;
    int goal;
    boolean visible;
    boolean noise;
    private int roll;

    record State(int health, int ammo, int medkits, int dist, int pos, int goal, boolean visible, boolean noise) {}

    Guard(int number) {
        roll = Xorshift32.seedOf(number);
    }

    final void sense() {
        roll = Xorshift32.next(roll);
        int r = roll & 255;
        int q = (roll >>> 8) & 255;
        if (visible) {
            if (r < 12) {
                visible = false;
            } else if (r < 44) {
                health = Math.max(1, health - 12);
            }
        } else if (r < 6) {
            visible = true;
            dist = 1 + (roll >>> 16) % 20;
        } else if (r < 166) {
            health = Math.min(100, health + 1);
        }
        if (q < 5) {
            noise = true;
        } else if (q == 255) {
            medkits = Math.min(2, medkits + 1);
        }
    }

    final void aim(int steps) {
        goal = pos + steps;
    }

    /** Takes a step, and returns whether it has arrived. */
    final boolean move() {
        if (visible && dist > 0) {
            dist--;
        }
        return ++pos >= goal;
    }

    final void melee() {
        dist += 2;
    }

    final void shoot() {
        ammo--;
    }

    final void heal() {
        medkits--;
        health += 50;
    }

    final void reload() {
        ammo = 4;
    }

    final void clearNoise() {
        noise = false;
    }

    final State state() {
        return new State(health, ammo, medkits, dist, pos, goal, visible, noise);
    }
}
