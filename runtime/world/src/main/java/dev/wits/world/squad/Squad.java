package dev.wits.world.squad;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.ground.Floor;
import dev.wits.world.spatial.TrackedBody;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Those who follow one head: a leader, or a marker that stands for the squad. */
public final class Squad {
    /** The head starts to wait when its members are this far behind, in metres, and all but stops at the second. */
    private static final double SLACK = 1;

    private static final double STRAGGLING = 7;
    private static final double CRAWL = 0.2;

    /** How far a slot that a wall is in the way of stays from that wall, in metres. */
    private static final double CLEARANCE = 0.5;

    private final TrackedBody head;
    final List<SquadMember> members = new ArrayList<>();
    private final Map<String, Map<String, Double>> roleScores = new HashMap<>();
    int version;

    /** Whether a member must be at the height of its post, as on a level that has storeys. */
    final boolean hasHeights;

    Squad(TrackedBody head, boolean hasHeights) {
        this.hasHeights = hasHeights;
        this.head = head;
    }

    public TrackedBody head() {
        return head;
    }

    /** Returns them in the order that they joined. */
    public List<SquadMember> members() {
        return Collections.unmodifiableList(members);
    }

    /** Returns a number that grows whenever its members or its table change. */
    public int version() {
        return version;
    }

    void add(SquadMember member) {
        members.add(member);
        version++;
    }

    void remove(SquadMember member) {
        members.remove(member);
        version++;
    }

    /** Sets the row of its table for one kind of slot. */
    public void score(String kind, Map<String, Double> byRole) {
        roleScores.put(kind, byRole);
        version++;
    }

    public void saveScores(String kind, StateWriter out) {
        new TreeMap<>(roleScores.getOrDefault(kind, Map.of()))
                .forEach((role, score) -> out.add("scores").put("role", role).put("score", score));
    }

    /** Takes back a row of its table, which is no change. */
    public void restoreScores(String kind, StateReader in) {
        Map<String, Double> row = new HashMap<>();
        in.list("scores").forEach(saved -> row.put(saved.text("role"), saved.number("score")));
        roleScores.put(kind, row);
    }

    public SlotAssignment assignment(List<FormationSlot> slots) {
        Vector2 ahead = Vector2.along(head.body().facing(), 1);
        List<Vector2> places = members.stream()
                .map(member -> Vector2.between(head.spot(), member.tracked().spot()))
                .map(way -> new Vector2(way.dot(ahead), way.dot(ahead.across())))
                .toList();
        double[][] scores = members.stream()
                .map(member -> slots.stream()
                        .mapToDouble(slot -> roleScores
                                .getOrDefault(slot.kind(), Map.of())
                                .getOrDefault(member.tracked().body().role(), 0.0))
                        .toArray())
                .toArray(double[][]::new);
        return new SlotAssignment(slots, places, scores);
    }

    /** Returns where a slot now is. Walls squeeze a formation towards its head. */
    public Spot placeOf(FormationSlot slot, Floor floor) {
        double heading = head.body().facing() + slot.offset().heading();
        double length = slot.offset().length();
        double room = floor.reach(head.spot(), heading, length + CLEARANCE) - CLEARANCE;
        return floor.onFoot(head.spot(), head.spot().ahead(heading, Math.max(0, room)));
    }

    /** Returns the speed of its slowest member, or their average, and less while they lag. With nobody to wait for it is 0. */
    public double pace(boolean slowest) {
        DoubleSummaryStatistics speeds = members.stream()
                .mapToDouble(SquadMember::speed)
                .filter(speed -> !Double.isNaN(speed))
                .summaryStatistics();
        if (speeds.getCount() == 0) {
            return 0;
        }
        double lag = members.stream().mapToDouble(SquadMember::lag).average().orElse(0);
        double share = Math.max(CRAWL, Math.min(1, (STRAGGLING - lag) / (STRAGGLING - SLACK)));
        return share * (slowest ? speeds.getMin() : speeds.getAverage());
    }
}
