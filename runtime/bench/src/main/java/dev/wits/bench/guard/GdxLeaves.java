package dev.wits.bench.guard;

import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;

/** The guard's conditions and actions, as gdx-ai's tasks. It copies them by reflection, so they are public. */
public final class GdxLeaves {
    private GdxLeaves() {}

    abstract static class Leaf extends LeafTask<Guard> {
        @Override
        protected Task<Guard> copyTo(Task<Guard> task) {
            return task;
        }

        static Status result(boolean holds) {
            return holds ? Status.SUCCEEDED : Status.FAILED;
        }
    }

    public static final class IsHurt extends Leaf {
        @Override
        public Status execute() {
            return result(getObject().health < 25);
        }
    }

    public static final class SeesEnemy extends Leaf {
        @Override
        public Status execute() {
            return result(getObject().visible);
        }
    }

    public static final class IsClose extends Leaf {
        @Override
        public Status execute() {
            return result(getObject().dist <= 3);
        }
    }

    public static final class InRange extends Leaf {
        @Override
        public Status execute() {
            return result(getObject().dist <= 12);
        }
    }

    public static final class HasAmmo extends Leaf {
        @Override
        public Status execute() {
            return result(getObject().ammo > 0);
        }
    }

    public static final class HasMedkit extends Leaf {
        @Override
        public Status execute() {
            return result(getObject().medkits > 0);
        }
    }

    public static final class HearsNoise extends Leaf {
        @Override
        public Status execute() {
            return result(getObject().noise);
        }
    }

    public static final class Melee extends Leaf {
        @Override
        public Status execute() {
            getObject().melee();
            return Status.SUCCEEDED;
        }
    }

    public static final class Shoot extends Leaf {
        @Override
        public Status execute() {
            getObject().shoot();
            return Status.SUCCEEDED;
        }
    }

    public static final class ClearNoise extends Leaf {
        @Override
        public Status execute() {
            getObject().clearNoise();
            return Status.SUCCEEDED;
        }
    }

    public static final class Aim extends Leaf {
        int steps;

        @Override
        public Status execute() {
            getObject().aim(steps);
            return Status.SUCCEEDED;
        }

        @Override
        protected Task<Guard> copyTo(Task<Guard> task) {
            ((Aim) task).steps = steps;
            return task;
        }
    }

    public static final class Move extends Leaf {
        @Override
        public Status execute() {
            return getObject().move() ? Status.SUCCEEDED : Status.RUNNING;
        }
    }

    public static class Idle extends Leaf {
        private int ticks;
        private int waited;

        Idle lasting(int count) {
            ticks = count;
            return this;
        }

        @Override
        public void start() {
            waited = 0;
        }

        @Override
        public Status execute() {
            if (++waited < ticks) {
                return Status.RUNNING;
            }
            finish();
            return Status.SUCCEEDED;
        }

        void finish() {}

        @Override
        protected Task<Guard> copyTo(Task<Guard> task) {
            return ((Idle) task).lasting(ticks);
        }
    }

    public static final class Heal extends Idle {
        @Override
        void finish() {
            getObject().heal();
        }
    }

    public static final class Reload extends Idle {
        @Override
        void finish() {
            getObject().reload();
        }
    }
}
