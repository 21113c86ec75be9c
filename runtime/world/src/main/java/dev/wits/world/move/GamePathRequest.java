package dev.wits.world.move;

import static java.util.Objects.requireNonNullElse;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.LinkKind;
import dev.wits.world.body.Navigation;
import dev.wits.world.body.PathPoint;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Arrival;
import dev.wits.world.ground.PathRequest;
import dev.wits.world.ground.Trip;
import dev.wits.world.mesh.Corner;
import dev.wits.world.mesh.tile.MeshLink;
import dev.wits.world.save.SavedOrder;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** A path that the game is asked for. With several goals it is asked for each, and the shortest whole way is taken. */
final class GamePathRequest implements PathRequest {
    /** In metres a second squared. */
    private static final double GRAVITY = 9.81;

    /** A first corner that is this near the start, in metres, is the start. */
    private static final double SAME = 0.1;

    private final Navigation navigation;
    private final TrackedBody walker;
    private final Frame frame;
    private final Trip trip;
    private final List<CompletionStage<List<PathPoint>>> stages = new ArrayList<>();

    /** What the stages have given. They are completed on the game's threads, and read on the simulation's. */
    private final List<CompletableFuture<List<PathPoint>>> results = new ArrayList<>();

    /** Asks nothing until its answer is first wanted, so that the game is not called in the middle of a restore. */
    GamePathRequest(Navigation navigation, TrackedBody walker, Frame frame, Trip trip) {
        this.navigation = navigation;
        this.walker = walker;
        this.frame = frame;
        this.trip = trip;
    }

    @Override
    public @Nullable List<Corner> answer() {
        while (stages.size() < trip.goals().size()) {
            ask(trip.goals().get(stages.size()));
        }
        if (!results.stream().allMatch(CompletableFuture::isDone)) {
            return null;
        }
        return results.stream()
                .map(result -> cornersOf(pointsOf(result)))
                .filter(corners -> !corners.isEmpty())
                .min(Comparator.comparing(this::isPartial).thenComparingDouble(this::lengthOf))
                .orElse(List.of());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure goes into the result.
    private void ask(Spot goal) {
        CompletionStage<List<PathPoint>> stage;
        try {
            stage = given(
                    navigation.findPath(walker.entity(), frame.toVector(trip.from()), frame.toVector(goal)),
                    "findPath gave null in place of a CompletionStage");
        } catch (RuntimeException thrown) {
            stage = CompletableFuture.failedFuture(thrown);
        }
        CompletableFuture<List<PathPoint>> result = new CompletableFuture<>();
        stages.add(stage);
        results.add(result);
        stage.thenApply(GamePathRequest::copyOf).whenComplete((points, failure) -> {
            if (failure == null) {
                result.complete(points);
            } else {
                result.completeExceptionally(failure);
            }
        });
    }

    private static List<PathPoint> copyOf(@Nullable List<PathPoint> points) {
        return given(points, "its path is null; give an empty list if there is no way").stream()
                .map(point -> given(point, "a point of its path is null"))
                .toList();
    }

    private static <T> T given(@Nullable T value, String otherwise) {
        if (value == null) {
            throw new FaultException(otherwise);
        }
        return value;
    }

    private static List<PathPoint> pointsOf(CompletableFuture<List<PathPoint>> result) {
        try {
            return result.join();
        } catch (CompletionException | CancellationException failure) {
            Throwable cause = requireNonNullElse(failure.getCause(), failure);
            throw new FaultException(
                    "the game's Navigation failed: " + (cause instanceof FaultException ? cause.getMessage() : cause));
        }
    }

    private List<Corner> cornersOf(List<PathPoint> points) {
        List<Corner> corners = new ArrayList<>();
        Spot from = trip.from();
        for (PathPoint point : points) {
            Spot to = frame.toKit(point.at());
            LinkKind kind = point.link();
            corners.add(new Corner(to, kind == null ? null : linkOf(kind, from, to, point.seconds())));
            from = to;
        }
        // The body may have gone on since it asked, and must not turn back.
        if (corners.size() > 1
                && corners.get(0).via() == null
                && corners.get(1).via() == null
                && corners.get(0).at().groundDistanceTo(trip.from()) <= SAME) {
            corners.remove(0);
        }
        return corners;
    }

    private static MeshLink linkOf(LinkKind kind, Spot from, Spot to, double seconds) {
        // A thrown body leaves the higher end at this speed upwards, or downwards if the time is too short for an arc.
        double launch = seconds == 0 ? 0 : GRAVITY * seconds / 2 - Math.abs(to.z() - from.z()) / seconds;
        return new MeshLink(
                "", kind, from, to, seconds, kind.isJump() && launch > 0 ? launch * launch / 2 / GRAVITY : 0);
    }

    private boolean isPartial(List<Corner> corners) {
        Spot end = corners.get(corners.size() - 1).at();
        return trip.goals().stream()
                .noneMatch(goal ->
                        Arrival.standsFor(walker, end, goal) && Math.abs(end.z() - goal.z()) <= walker.height());
    }

    private double lengthOf(List<Corner> corners) {
        double length = 0;
        Spot from = trip.from();
        for (Corner corner : corners) {
            length += corner.via() == null
                    ? from.distanceTo(corner.at())
                    : corner.via().seconds() * trip.speed();
            from = corner.at();
        }
        return length;
    }

    @Override
    public void cancel() {
        for (CompletionStage<List<PathPoint>> stage : stages) {
            if (stage instanceof Future<?> future) {
                future.cancel(false);
            }
        }
    }

    /** A restored walk asks again. */
    @Override
    public void save(StateWriter out, SavedOrder ranks) {}
}
