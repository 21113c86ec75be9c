package dev.wits.runtime.engine.observe;

import dev.wits.program.value.Space;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.ScoredCandidates;
import dev.wits.runtime.engine.ScriptedChoices;
import dev.wits.runtime.engine.observe.InputObserver.Source;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells the input observers of the agent that is being ticked what its behaviour learns from the game. It is deaf while the
 * game's code or an observer is at work, since a replay has neither.
 */
public final class InputCapture {
    private static final InputObserver[] NOBODY = {};

    /** Keeps the cost of a recording from growing with the crowd. */
    private static final int MOST_CANDIDATES = 256;

    private static final FaultException NOT_NOW = new FaultException("only the game can work this out");

    private InputObserver[] witnesses = NOBODY;
    private @Nullable LiveAgent agent;
    /** It listens at 0. */
    private int deafness = 1;

    private boolean answering;
    private boolean previewing;

    /** Whether the control that is answering has ticked a child. */
    public boolean hasTickedChild;

    public boolean isListening() {
        return deafness == 0;
    }

    public void begin(LiveAgent ticked, InputObserver[] itsWitnesses, long since) {
        witnesses = itsWitnesses;
        tell(inputObserver -> inputObserver.waking(since));
        // Its side decides whose team's variables and memories it has, whether or not its behaviour asks.
        String side = LiveEntity.sideOf(ticked.entity().body());
        tell(inputObserver -> inputObserver.read(ticked.entity(), "Side", side));
        agent = ticked;
        deafness = 0;
    }

    public void end() {
        deafness = 1;
        agent = null;
        tell(InputObserver::resting);
        witnesses = NOBODY;
    }

    /** Stops listening until {@link #unmute}. */
    public void mute() {
        deafness++;
    }

    public void unmute() {
        deafness--;
    }

    /** Does work that is not the behaviour's own. */
    public void muted(Runnable work) {
        deafness++;
        try {
            work.run();
        } finally {
            deafness--;
        }
    }

    public void tell(Consumer<InputObserver> news) {
        deafness++;
        try {
            for (InputObserver inputObserver : witnesses) {
                news.accept(inputObserver);
            }
        } finally {
            deafness--;
        }
    }

    /** Runs code of the game's that is part of an answer, without noting what it reads. */
    public <T extends @Nullable Object> T unheard(Supplier<T> code) {
        if (previewing) {
            throw NOT_NOW;
        }
        deafness++;
        answering = true;
        try {
            return code.get();
        } finally {
            answering = false;
            deafness--;
        }
    }

    /** Runs some of the behaviour's own work for a control, and listens to it if it is deaf only for that control's sake. */
    public <T> T heard(Supplier<T> work) {
        if (!answering) {
            return work.get();
        }
        deafness--;
        answering = false;
        try {
            return work.get();
        } finally {
            answering = true;
            deafness++;
        }
    }

    /** Puts a question to the game, and notes the answer. */
    public <T extends @Nullable Object> T ask(Source source, String name, Supplier<T> question) {
        boolean answered = previewing;
        try {
            T answer = unheard(question);
            answered = true;
            tell(inputObserver -> inputObserver.answered(source, name, answer, Map.of()));
            return answer;
        } finally {
            if (!answered) {
                tell(inputObserver -> inputObserver.spoil(name + " threw an exception"));
            }
        }
    }

    /** Notes an action's arguments. That must change nothing, so it draws no number and runs no code of the game's. */
    public void preview(LiveAgent starter, String type, Map<String, Value> arguments) {
        Map<String, @Nullable Object> known = new LinkedHashMap<>();
        previewing = true;
        try {
            arguments.forEach((name, value) -> {
                try {
                    known.put(name, value.isNull(starter) ? null : ListElements.of(value, starter));
                } catch (RuntimeException unknown) {
                    // The action will meet the fault itself, if it reads this argument.
                }
            });
        } finally {
            previewing = false;
        }
        tell(inputObserver -> inputObserver.started(type, known));
    }

    public double draw(LiveAgent drawer) {
        if (isListening()) {
            return ask(Source.WORLD, "Random", drawer::nextRandom);
        }
        double drawn = drawer.nextRandom();
        return drawer.simulation().world() instanceof ScriptedChoices test ? test.draw(drawn) : drawn;
    }

    void changed(LiveAgent owner, LinkedVariable variable) {
        if (owner == agent && !isListening()) {
            tell(inputObserver -> inputObserver.overwritten(variable, answering));
        }
    }

    /** Notes the entities that a candidate list has from some place on. Those out of reach cannot matter, and go unheard. */
    public void gathered(ScoredCandidates scored, int first, Space space, double x, double y, double radius) {
        List<LiveEntity> near = new ArrayList<>();
        for (int i = first; i < scored.size(); i++) {
            MutableTarget spot = scored.get(i).spot;
            LiveEntity entity = spot.entity();
            spot.unheard = entity == null
                    || !entity.exists
                    || entity.agent == agent
                    || isBeyond(
                            entity.body().x() - x,
                            space.ground(entity.body().y(), entity.body().z()) - y,
                            radius);
            if (entity != null && !spot.unheard) {
                near.add(entity);
            }
            if (near.size() > MOST_CANDIDATES) {
                tell(inputObserver ->
                        inputObserver.spoil("it weighed more than " + MOST_CANDIDATES + " entities at once"));
                mute();
                return;
            }
        }
        tell(inputObserver -> inputObserver.answered(Source.WORLD, "Nearby", near, Map.of()));
    }

    /** Leaves a margin, since filters work the same distance out in other ways. */
    private static boolean isBeyond(double x, double y, double radius) {
        return x * x + y * y > radius * radius * (1 + 1e-9);
    }
}
