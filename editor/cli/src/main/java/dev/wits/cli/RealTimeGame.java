package dev.wits.cli;

import dev.wits.debug.DebugServer;
import dev.wits.debug.GameControls;
import dev.wits.sandbox.Sandbox;
import dev.wits.sandbox.SandboxControls;
import java.util.concurrent.locks.LockSupport;

/** A sandbox that a debugger can watch and touch, played by the wall clock at the speed that the debugger asks for. */
final class RealTimeGame {
    /** How often requests are served between two ticks. */
    private static final long SERVING_NANOS = 10_000_000;

    private final Sandbox sandbox;
    private double speed = 1;
    private boolean isToRestart;

    /** When the latest tick was due. */
    private long beat = System.nanoTime();

    RealTimeGame(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    GameControls controls(boolean mayRestart) {
        SandboxControls world = sandbox.controls();
        GameControls controls = new GameControls()
                .move(world::move)
                .spawn(world::kinds, world::spawn)
                .remove(world::remove)
                .hurt(world::hurt)
                .noise(world::makeNoise)
                .steer(world::steer)
                .scenario(world::followScenario)
                .level(world::followLevel)
                .speed(wanted -> speed = wanted);
        world.properties().forEach(controls::property);
        return mayRestart ? controls.restart(() -> isToRestart = true) : controls;
    }

    /** Plays so many ticks, and returns false, unless the debugger first asks it to start over. */
    boolean play(DebugServer server, long ticks) {
        for (long left = ticks; left > 0 && !isToRestart; left--) {
            sandbox.tick();
            awaitNextTick(server);
        }
        return isToRestart;
    }

    /** Time lost to a breakpoint or a slow tick is not made up. */
    private void awaitNextTick(DebugServer server) {
        while (untilDue() > 0 && !isToRestart) {
            LockSupport.parkNanos(Math.min(untilDue(), SERVING_NANOS));
            server.serve();
        }
        beat = -untilDue() > SERVING_NANOS ? System.nanoTime() : beat + tickNanos();
    }

    private long untilDue() {
        return beat + tickNanos() - System.nanoTime();
    }

    private long tickNanos() {
        return Math.round(sandbox.tickTime() * 1e9 / speed);
    }
}
