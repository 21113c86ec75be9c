package dev.wits.testkit;

import dev.wits.runtime.Body;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Region;
import dev.wits.runtime.Regions;
import dev.wits.runtime.Status;
import dev.wits.runtime.Target;
import dev.wits.runtime.Up;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.ScriptedChoices;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.observe.DataObserver;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.game.NodeSetup;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.check.MockAnswers;
import dev.wits.schema.check.StepRules;
import dev.wits.schema.value.NameLists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The world of one test: what its mocks will answer, and what has happened so far. */
final class TestWorld implements ScriptedChoices, DataObserver {
    /** More than any file could expect, so that a long {@code Advance} cannot fill the memory. */
    private static final int MOST_EVENTS = 1_000_000;

    final DuringSteps cues = new DuringSteps();
    final AnswerSteps answers;

    final Map<String, Map<String, Value>> outputs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, MockResults<Status>> mocks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Boolean> ticksChildren = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    final Map<String, Map<String, CapturedValue>> latestStarts = new HashMap<>();
    private List<String> trace = new ArrayList<>();
    private List<String> sent = new ArrayList<>();
    final List<CheckedNode> markers = new ArrayList<>();
    private Regions regions = Regions.NONE;
    private @Nullable String obstacle;

    @Nullable
    Body camera;

    private boolean peeking;

    TestWorld(Function<String, @Nullable Entity> entities) {
        this.answers = new AnswerSteps(entities);
    }

    @Override
    public @Nullable Body camera() {
        List<Object> given = ask("Camera").orElse(null);
        return given == null ? camera : spotIn(given).map(TestWorld::bodyAt).orElse(null);
    }

    private static Body bodyAt(MutableTarget spot) {
        record Place(double x, double y, double z, double facing) implements Body {}
        return new Place(spot.x(), spot.y(), spot.z(), spot.facing());
    }

    Optional<MutableTarget> spotIn(List<Object> answer) {
        return answer.stream().findFirst().map(answers::spotOf);
    }

    @Override
    public boolean near(double x, double y, double radius, Consumer<Entity> found) {
        Optional<List<Object>> given = ask("Nearby");
        given.orElse(List.of()).stream()
                .map(answers::spotOf)
                .filter(Objects::nonNull)
                .map(MutableTarget::entity)
                .forEach(found);
        return given.isPresent();
    }

    @Override
    public double draw(double drawn) {
        return ask("Random").map(given -> (Double) given.get(0)).orElse(drawn);
    }

    @Override
    public boolean keepsPlanning() {
        return ask("KeepPlanning").map(given -> given.contains(true)).orElse(true);
    }

    private Optional<List<Object>> ask(String subject) {
        return answers.to(AnswerSteps.about(subject)).map(this::next);
    }

    private <T> T next(MockResults<T> turns) {
        return peeking ? turns.peek() : turns.take();
    }

    /** Reads something for the test's own sake, which uses up no result and needs no mock. */
    <T> T peek(Supplier<T> read) {
        peeking = true;
        try {
            return read.get();
        } finally {
            peeking = false;
        }
    }

    @Override
    public void markers(String name, Places found) {
        List<Object> given = ask("Markers").orElse(null);
        if (given != null) {
            given.stream()
                    .map(place -> ((MockAnswers.Place) place).point())
                    .forEach(point -> found.add(point.x(), point.y(), point.z()));
            return;
        }
        markers.stream()
                .filter(marker -> name.isEmpty() || marker.text("Name").equals(name))
                .forEach(marker -> found.add(marker.number("X"), marker.number("Y"), marker.number("Z")));
    }

    void place(Region region, Up up) {
        regions = new Regions(
                up, Stream.concat(regions.all().stream(), Stream.of(region)).toList());
    }

    @Override
    public boolean inRegion(String name, Target place) {
        return ask("InRegion").map(given -> given.contains(true)).orElseGet(() -> regions.contains(name, place));
    }

    @Override
    public boolean lineOfSight(Target from, Target to) {
        return ask("LineOfSight")
                .map(given -> given.contains(true))
                .orElseGet(() -> !isHidden(from.entity()) && !isHidden(to.entity()));
    }

    private static boolean isHidden(@Nullable Entity entity) {
        return entity != null && ((TestBody) entity.body()).isHidden();
    }

    void mock(CheckedNode step) {
        List<Status> results = NameLists.words(step.text("Returns")).stream()
                .map(word -> Status.valueOf(StepRules.result(word).orElseThrow().toUpperCase(Locale.ROOT)))
                .toList();
        mocks.put(step.text("Type"), new MockResults<>(results, step.flag("Repeat")));
        ticksChildren.put(step.text("Type"), step.flag("TickChildren"));
    }

    boolean hasOwnMock(String type) {
        return mocks.containsKey(type);
    }

    boolean ticksChildren(String control) {
        return ticksChildren.getOrDefault(control, false);
    }

    /** Writes a mock's outputs to the variables that one node has for them. */
    void writeOutputs(NodeSetup node, LiveAgent agent) {
        outputs.getOrDefault(node.typeName(), Map.of()).forEach((parameter, value) -> {
            if (node.arguments().get(parameter) instanceof LinkedVariable variable) {
                variable.assign(agent, value);
            }
        });
    }

    /** Uses up the next {@code Answer} for a type. Without one, the test cannot go on. */
    Optional<List<Object>> answer(String kind, String type) {
        MockResults<List<Object>> turns = answers.to(type).orElse(null);
        if (turns == null) {
            cannotGoOn(
                    "the " + kind + " " + type + " is the game's own code, which a test cannot run; add <Answer Type=\""
                            + type + "\" Gives=\"...\"/> before this");
            return Optional.empty();
        }
        return Optional.of(call(type, turns));
    }

    private <T> T call(String type, MockResults<T> turns) {
        if (!peeking) {
            cues.called(type);
        }
        return next(turns);
    }

    /** Uses up a mock's next result. */
    Status answer(String type) {
        MockResults<Status> results = mocks.getOrDefault(type, mocks.get("*"));
        if (results == null) {
            return cannotGoOn(type + " has no mock; add <Mock Type=\"" + type + "\" Returns=\"Success\"/> before this");
        }
        return call(type, results);
    }

    Status cannotGoOn(String why) {
        if (peeking) {
            throw new FaultException(why);
        }
        if (obstacle == null) {
            obstacle = why;
        }
        return Status.FAILURE;
    }

    /** Returns why the test cannot go on, if it cannot. */
    Optional<String> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    void record(String what, String type) {
        if (trace.size() < MOST_EVENTS) {
            trace.add(what + ":" + type);
        }
    }

    @Override
    public void sent(LiveAgent agent, Event event) {
        if (sent.size() < MOST_EVENTS) {
            sent.add(event.name());
        }
    }

    /** Does something that is the test's doing, so the events it sends are not the agent's. */
    void unrecorded(Runnable step) {
        int before = sent.size();
        step.run();
        sent.subList(before, sent.size()).clear();
    }

    List<String> takeTrace() {
        List<String> taken = trace;
        trace = new ArrayList<>();
        return taken;
    }

    List<String> takeSent() {
        List<String> taken = sent;
        sent = new ArrayList<>();
        return taken;
    }
}
