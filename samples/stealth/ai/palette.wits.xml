<?xml version="1.0" encoding="UTF-8"?>
<!-- Generated from the game's code. -->
<Wits Version="1">
  <Enum Name="PathPlanner" Values="Grid, Areas, Navmesh"/>
  <ActionType Name="MoveTo" Group="Moving" Summary="to {To} at {Speed}" Help="Walks round walls to a place, or after someone. Fails if there is no target, or no way to it.">
    <Parameter Name="To" Type="Target" Help="Where to go, or whom to follow." Required="true"/>
    <Parameter Name="Speed" Type="Float" Default="3" Unit="m/s" Help="How fast it goes." Min="0"/>
    <Parameter Name="Within" Type="Float" Default="0" Unit="m" Help="How near is near enough, if no wall is between." Min="0"/>
    <Parameter Name="Planner" Type="PathPlanner" Default="Grid" Help="Grid is exact. Areas and Navmesh are quicker over long ways. A mesh level has only its navmesh."/>
    <Parameter Name="HideFrom" Type="Target" Help="Whose view to keep out of, where it can; nobody's if left out."/>
    <Parameter Name="Exposure" Type="Float" Default="4" Help="The extra cost of a metre in that view." Min="0" Max="1000"/>
    <Parameter Name="FriendlyFire" Type="Float" Default="0" Help="The extra cost of a metre in front of an ally." Min="0" Max="1000"/>
    <Parameter Name="Danger" Type="Float" Default="0" Help="The extra cost of a metre, for each enemy or recent death there." Min="0" Max="1000"/>
  </ActionType>
  <ActionType Name="MoveToMarker" Group="Moving" Summary="to the nearest {Marker} at {Speed}" Help="Walks to whichever marker of a name has the cheapest way to it. Fails if none has any.">
    <Parameter Name="Marker" Type="MarkerName" Help="The name that the markers share." Required="true"/>
    <Parameter Name="Speed" Type="Float" Default="3" Unit="m/s" Help="How fast it goes." Min="0"/>
    <Parameter Name="Planner" Type="PathPlanner" Default="Grid" Help="Grid is exact. Areas and Navmesh are quicker over long ways. A mesh level has only its navmesh."/>
    <Parameter Name="HideFrom" Type="Target" Help="Whose view to keep out of, where it can; nobody's if left out."/>
    <Parameter Name="Exposure" Type="Float" Default="4" Help="The extra cost of a metre in that view." Min="0" Max="1000"/>
    <Parameter Name="FriendlyFire" Type="Float" Default="0" Help="The extra cost of a metre in front of an ally." Min="0" Max="1000"/>
    <Parameter Name="Danger" Type="Float" Default="0" Help="The extra cost of a metre, for each enemy or recent death there." Min="0" Max="1000"/>
  </ActionType>
  <ActionType Name="Wander" Group="Moving" Summary="up to {Radius} at {Speed}" Help="Walks to a random place nearby. Fails if it finds none that it can reach.">
    <Parameter Name="Speed" Type="Float" Default="2" Unit="m/s" Help="How fast it goes." Min="0"/>
    <Parameter Name="Radius" Type="Float" Default="8" Unit="m" Help="About how far away the place may be." Min="0"/>
  </ActionType>
  <ActionType Name="Flee" Group="Moving" Summary="from {From} at {Speed}" Help="Runs to a place further from a threat, out of its sight if it can. Fails if it is cornered.">
    <Parameter Name="From" Type="Target" Help="Whom or what to get away from." Required="true"/>
    <Parameter Name="Speed" Type="Float" Default="4" Unit="m/s" Help="How fast it goes." Min="0"/>
    <Parameter Name="Distance" Type="Float" Default="8" Unit="m" Help="About how far it may run." Min="0"/>
  </ActionType>
  <ActionType Name="FindMarker" Group="Moving" Summary="nearest {Marker} into {Into}" Help="Finds the nearest marker of a name." Instant="true">
    <Parameter Name="Marker" Type="MarkerName" Help="The marker's name in the scenario." Required="true"/>
    <Parameter Name="Into" Type="Target" Direction="Out" Help="The variable that gets its place." Required="true"/>
  </ActionType>
  <ActionType Name="NextMarker" Group="Moving" Summary="on {Route} into {Into}" Help="Gives the next marker of a route each time it runs, and the first again after the last." Instant="true">
    <Parameter Name="Route" Type="RouteName" Help="The name that the route's markers share." Required="true"/>
    <Parameter Name="Into" Type="Target" Direction="Out" Help="The variable that gets its place." Required="true"/>
  </ActionType>
  <Enum Name="LinkKind" Values="JumpDown, JumpUp, JumpAcross, Teleport, Passage"/>
  <ControlType Name="OnLink" Group="Moving" Summary="{Kind}" Help="Runs its child at each link of a kind that a walk beside it comes to. If that fails, so does the walk. It never ends." Children="One" Endless="true">
    <Parameter Name="Kind" Type="LinkKind" Default="JumpDown" Help="The kind of link."/>
  </ControlType>
  <ActionType Name="CrossLink" Group="Moving" Summary="the link" Help="Under OnLink, takes the body over the link in its time, and succeeds as it lands."/>
  <Enum Name="Allegiance" Values="Enemies, Allies, Everyone"/>
  <ActionType Name="See" Group="Senses" Summary="{Whom}, sure after {NoticeTime}" Help="Grows sure of whoever is in a sight cone, with no wall or floor between. It never ends, so put it in Sensors." Endless="true">
    <Parameter Name="Range" Type="Float" Default="0" Unit="m" Help="How far it sees; with 0, its body's sightRange." Min="0"/>
    <Parameter Name="Angle" Type="Float" Default="0" Unit="degrees" Help="The cone's whole width; with 0, its body's sightAngle." Min="0" Max="360"/>
    <Parameter Name="NoticeTime" Type="Duration" Default="0s" Help="How long it must see someone to be sure."/>
    <Parameter Name="Whom" Type="Allegiance" Default="Enemies" Help="Whom it attends to."/>
    <Parameter Name="Every" Type="Duration" Default="0.1s" Help="How often it checks, if the budget allows."/>
    <Parameter Name="ForgetAfter" Type="Duration" Default="10s" Help="How long a sure fact takes to fade to nothing."/>
  </ActionType>
  <ActionType Name="Hear" Group="Senses" Summary="{Whom} within {Radius}" Help="Remembers who made each noise that reaches it, and where. It never ends, so put it in Sensors." Endless="true">
    <Parameter Name="Radius" Type="Float" Default="20" Unit="m" Help="How far it hears, however loud a noise is." Min="0"/>
    <Parameter Name="Confidence" Type="Float" Default="0.5" Help="How sure this sense makes it, from 0 to 1." Min="0" Max="1"/>
    <Parameter Name="Whom" Type="Allegiance" Default="Enemies" Help="Whom it attends to."/>
    <Parameter Name="Every" Type="Duration" Default="0.2s" Help="How often it checks, if the budget allows."/>
    <Parameter Name="ForgetAfter" Type="Duration" Default="10s" Help="How long a sure fact takes to fade to nothing."/>
  </ActionType>
  <ActionType Name="Smell" Group="Senses" Summary="{Whom} within {Radius}" Help="Remembers whoever is within a radius, through walls too. It never ends, so put it in Sensors." Endless="true">
    <Parameter Name="Radius" Type="Float" Default="4" Unit="m" Help="How far it smells." Min="0"/>
    <Parameter Name="Confidence" Type="Float" Default="0.3" Help="How sure this sense makes it, from 0 to 1." Min="0" Max="1"/>
    <Parameter Name="Whom" Type="Allegiance" Default="Enemies" Help="Whom it attends to."/>
    <Parameter Name="Every" Type="Duration" Default="1s" Help="How often it checks, if the budget allows."/>
    <Parameter Name="ForgetAfter" Type="Duration" Default="10s" Help="How long a sure fact takes to fade to nothing."/>
  </ActionType>
  <ActionType Name="Touch" Group="Senses" Summary="{Whom} within {Reach} of its base" Help="Remembers whoever touches it. It never ends, so put it in Sensors." Endless="true">
    <Parameter Name="Reach" Type="Float" Default="0.1" Unit="m" Help="The gap between bases that still counts." Min="0"/>
    <Parameter Name="Confidence" Type="Float" Default="1" Help="How sure this sense makes it, from 0 to 1." Min="0" Max="1"/>
    <Parameter Name="Whom" Type="Allegiance" Default="Enemies" Help="Whom it attends to."/>
    <Parameter Name="Every" Type="Duration" Default="0.1s" Help="How often it checks, if the budget allows."/>
    <Parameter Name="ForgetAfter" Type="Duration" Default="10s" Help="How long a sure fact takes to fade to nothing."/>
  </ActionType>
  <ActionType Name="Cheat" Group="Senses" Summary="knows of {Whom} every {Every}" Help="Knows where everyone is, without sensing them. It never ends, so put it in Sensors." Endless="true">
    <Parameter Name="Radius" Type="Float" Default="0" Unit="m" Help="How far it knows; with 0, everywhere." Min="0"/>
    <Parameter Name="Confidence" Type="Float" Default="1" Help="How sure this sense makes it, from 0 to 1." Min="0" Max="1"/>
    <Parameter Name="Whom" Type="Allegiance" Default="Enemies" Help="Whom it attends to."/>
    <Parameter Name="Every" Type="Duration" Default="1s" Help="How often it checks, if the budget allows."/>
    <Parameter Name="ForgetAfter" Type="Duration" Default="10s" Help="How long a sure fact takes to fade to nothing."/>
  </ActionType>
  <ActionType Name="FindEnemy" Group="Senses" Summary="in sight, into {Into}" Help="Finds the nearest one in sight who is on another side. With none, it gives null and fails." Instant="true">
    <Parameter Name="Into" Type="Target" Direction="Out" Help="The variable that gets the enemy." Required="true"/>
    <Parameter Name="AtLeast" Type="Float" Default="0" Help="How sure of them its memory must be. Above 0, it needs a sensor such as See." Min="0" Max="1"/>
  </ActionType>
  <ActionType Name="LookAround" Group="Senses" Summary="{Angle} each way in {Duration}" Help="Sweeps its sight cone to one side, to the other, and back.">
    <Parameter Name="Duration" Type="Duration" Default="2s" Help="How long the sweep takes."/>
    <Parameter Name="Angle" Type="Float" Default="70" Unit="degrees" Help="How far it turns to each side." Min="0"/>
  </ActionType>
  <ActionType Name="MakeNoise" Group="Senses" Summary="heard within {Radius}" Help="Sends the noise event to everyone else in earshot, through walls too." Instant="true">
    <Parameter Name="Radius" Type="Float" Default="10" Unit="m" Help="How far it is heard." Min="0"/>
  </ActionType>
  <Enum Name="Sense" Values="Any, Sight, Hearing, Smell, Touch, Cheat, Told"/>
  <ActionType Name="Recall" Group="Memory" Summary="the surest fact, into {Into}" Help="Finds whom it is surest of, and of those the nearest. With nobody, it gives null and 0, and fails." Instant="true">
    <Parameter Name="Into" Type="Target" Direction="Out" Help="The variable that gets who it is."/>
    <Parameter Name="Place" Type="Target" Direction="Out" Help="The variable that gets where they were last known to be."/>
    <Parameter Name="Confidence" Type="Float" Direction="Out" Help="The variable that gets how sure it is, from 0 to 1."/>
    <Parameter Name="AtLeast" Type="Float" Default="0" Help="The least confidence that counts." Min="0" Max="1"/>
    <Parameter Name="By" Type="Sense" Default="Any" Help="The sense that must have had news of them."/>
    <Parameter Name="Within" Type="Duration" Default="0s" Help="How lately it must have had that news; with 0s, at any time."/>
  </ActionType>
  <ActionType Name="Tell" Group="Memory" Summary="allies within {Radius}" Help="Passes its facts on to allies. Fails if it has none, or nobody is in reach." Instant="true">
    <Parameter Name="Radius" Type="Float" Default="15" Unit="m" Help="How far its voice or radio carries, through walls too." Min="0"/>
    <Parameter Name="Trust" Type="Float" Default="0.7" Help="The share of its confidence that they take on." Min="0" Max="1"/>
    <Parameter Name="AtLeast" Type="Float" Default="0" Help="The least confidence that counts." Min="0" Max="1"/>
    <Parameter Name="By" Type="Sense" Default="Any" Help="The sense that must have had news of them."/>
    <Parameter Name="Within" Type="Duration" Default="0s" Help="How lately it must have had that news; with 0s, at any time."/>
  </ActionType>
  <ActionType Name="Forget" Group="Memory" Summary="{Whom}" Help="Drops what it knows of someone." Instant="true">
    <Parameter Name="Whom" Type="Target" Help="The one to forget." Required="true"/>
  </ActionType>
  <ActionType Name="Seek" Group="Steering" Summary="{To} at {Speed}" Help="Steers straight at a target at full speed, and succeeds on getting there.">
    <Parameter Name="To" Type="Target" Help="Where to go." Required="true"/>
    <Parameter Name="Speed" Type="Float" Default="3" Unit="m/s" Help="How fast it would like to go." Min="0" Max="1000"/>
    <Parameter Name="Within" Type="Float" Default="0.8" Unit="m" Help="How near is near enough." Min="0"/>
    <Parameter Name="Patience" Type="Duration" Default="5s" Help="It fails after this long without getting any nearer; with 0s, never."/>
    <Parameter Name="Weight" Type="Float" Default="1" Help="Its share in the blend of those that have its priority. With 0 it does nothing." Min="0" Max="1000"/>
    <Parameter Name="Priority" Type="Int" Default="0" Help="A higher one takes the acceleration that it needs first."/>
  </ActionType>
  <ActionType Name="Arrive" Group="Steering" Summary="at {To}, from {Speed}" Help="Steers straight at a target, slows down, and succeeds on getting there.">
    <Parameter Name="To" Type="Target" Help="Where to stop." Required="true"/>
    <Parameter Name="Speed" Type="Float" Default="3" Unit="m/s" Help="How fast it would like to go." Min="0" Max="1000"/>
    <Parameter Name="Within" Type="Float" Default="0.2" Unit="m" Help="How near is near enough." Min="0"/>
    <Parameter Name="Patience" Type="Duration" Default="5s" Help="It fails after this long without getting any nearer; with 0s, never."/>
    <Parameter Name="Weight" Type="Float" Default="1" Help="Its share in the blend of those that have its priority. With 0 it does nothing." Min="0" Max="1000"/>
    <Parameter Name="Priority" Type="Int" Default="0" Help="A higher one takes the acceleration that it needs first."/>
  </ActionType>
  <ActionType Name="Pursue" Group="Steering" Summary="{Whom} at {Speed}" Help="Steers to cut someone off, and succeeds on catching them.">
    <Parameter Name="Whom" Type="Target" Help="The one to catch." Required="true"/>
    <Parameter Name="Speed" Type="Float" Default="3" Unit="m/s" Help="How fast it would like to go." Min="0" Max="1000"/>
    <Parameter Name="Within" Type="Float" Default="0.8" Unit="m" Help="How near is near enough." Min="0"/>
    <Parameter Name="Patience" Type="Duration" Default="10s" Help="It fails after this long without getting any nearer; with 0s, never."/>
    <Parameter Name="Weight" Type="Float" Default="1" Help="Its share in the blend of those that have its priority. With 0 it does nothing." Min="0" Max="1000"/>
    <Parameter Name="Priority" Type="Int" Default="0" Help="A higher one takes the acceleration that it needs first."/>
  </ActionType>
  <ActionType Name="Evade" Group="Steering" Summary="{From} within {Distance}" Help="Steers away from a target while that is near. It never ends." Endless="true">
    <Parameter Name="From" Type="Target" Help="Whom or what to get away from." Required="true"/>
    <Parameter Name="Distance" Type="Float" Default="5" Unit="m" Help="Beyond this it feels safe." Min="0"/>
    <Parameter Name="Speed" Type="Float" Default="4" Unit="m/s" Help="How fast it would like to go." Min="0" Max="1000"/>
    <Parameter Name="Weight" Type="Float" Default="1" Help="Its share in the blend of those that have its priority. With 0 it does nothing." Min="0" Max="1000"/>
    <Parameter Name="Priority" Type="Int" Default="0" Help="A higher one takes the acceleration that it needs first."/>
  </ActionType>
  <ActionType Name="Roam" Group="Steering" Summary="at {Speed}" Help="Wanders on in smooth, random curves. It never ends." Endless="true">
    <Parameter Name="Jitter" Type="Float" Default="60" Unit="degrees/s" Help="How quickly it changes its mind." Min="0"/>
    <Parameter Name="Speed" Type="Float" Default="2" Unit="m/s" Help="How fast it would like to go." Min="0" Max="1000"/>
    <Parameter Name="Weight" Type="Float" Default="1" Help="Its share in the blend of those that have its priority. With 0 it does nothing." Min="0" Max="1000"/>
    <Parameter Name="Priority" Type="Int" Default="0" Help="A higher one takes the acceleration that it needs first."/>
  </ActionType>
  <ActionType Name="FollowRoute" Group="Steering" Summary="{Route} at {Speed}" Help="Steers along a route's markers from its nearest point, slows for the bends, and succeeds at its end." EndlessWith="Loop">
    <Parameter Name="Route" Type="RouteName" Help="The name that the route's markers share." Required="true"/>
    <Parameter Name="Loop" Type="Bool" Default="false" Help="It goes round and round, and never succeeds."/>
    <Parameter Name="Racing" Type="Bool" Default="false" Help="It takes a racing line, which cuts the corners."/>
    <Parameter Name="Speed" Type="Float" Default="3" Unit="m/s" Help="How fast it would like to go." Min="0" Max="1000"/>
    <Parameter Name="Patience" Type="Duration" Default="5s" Help="It fails after this long without getting any nearer; with 0s, never."/>
    <Parameter Name="Weight" Type="Float" Default="1" Help="Its share in the blend of those that have its priority. With 0 it does nothing." Min="0" Max="1000"/>
    <Parameter Name="Priority" Type="Int" Default="0" Help="A higher one takes the acceleration that it needs first."/>
  </ActionType>
  <ActionType Name="Flock" Group="Steering" Summary="with allies within {Radius}" Help="Moves as one of a flock of its own side. It never ends." Endless="true">
    <Parameter Name="Radius" Type="Float" Default="4" Unit="m" Help="How near an ally must be to count." Min="0"/>
    <Parameter Name="Separation" Type="Float" Default="1.5" Help="How much it keeps apart from them." Min="0"/>
    <Parameter Name="Alignment" Type="Float" Default="1" Help="How much it goes their way." Min="0"/>
    <Parameter Name="Cohesion" Type="Float" Default="1" Help="How much it makes for their middle." Min="0"/>
    <Parameter Name="Speed" Type="Float" Default="3" Unit="m/s" Help="How fast it would like to go." Min="0" Max="1000"/>
    <Parameter Name="Weight" Type="Float" Default="1" Help="Its share in the blend of those that have its priority. With 0 it does nothing." Min="0" Max="1000"/>
    <Parameter Name="Priority" Type="Int" Default="0" Help="A higher one takes the acceleration that it needs first."/>
  </ActionType>
  <ActionType Name="AvoidWalls" Group="Steering" Summary="{LookAhead} ahead" Help="Steers along a wall that it would run into. It never ends." Endless="true">
    <Parameter Name="LookAhead" Type="Duration" Default="0.6s" Help="How far ahead it looks, at its present speed."/>
    <Parameter Name="Weight" Type="Float" Default="1" Help="Its share in the blend of those that have its priority. With 0 it does nothing." Min="0" Max="1000"/>
    <Parameter Name="Priority" Type="Int" Default="2" Help="A higher one takes the acceleration that it needs first."/>
  </ActionType>
  <ActionType Name="AvoidOthers" Group="Steering" Summary="within {Radius}" Help="Steers round whoever it would run into. It works beside MoveTo, too. It never ends." Endless="true">
    <Parameter Name="Radius" Type="Float" Default="3" Unit="m" Help="How near someone must be to count." Min="0"/>
    <Parameter Name="Weight" Type="Float" Default="1" Help="Its share in the blend of those that have its priority. With 0 it does nothing." Min="0" Max="1000"/>
    <Parameter Name="Priority" Type="Int" Default="1" Help="A higher one takes the acceleration that it needs first."/>
  </ActionType>
  <ActionType Name="SetHandling" Group="Steering" Summary="{Acceleration}" Help="Sets how sharply it can steer from now on." Instant="true">
    <Parameter Name="Acceleration" Type="Float" Default="10" Unit="m/s²" Help="What all its steering shares. It starts as 10." Min="0" Max="1000"/>
  </ActionType>
  <ActionType Name="LookAt" Group="Aiming" Summary="towards {At}" Help="Turns to face someone or somewhere. Fails if there is no target.">
    <Parameter Name="At" Type="Target" Help="What to face." Required="true"/>
    <Parameter Name="Pitch" Type="Float" Direction="Out" Help="The variable that gets how far up it must look, in degrees."/>
  </ActionType>
  <ActionType Name="Lob" Group="Aiming" Summary="at {At} with {Speed}" Help="Works out a throw that lands where a target will be. Fails if that is out of range." Instant="true">
    <Parameter Name="At" Type="Target" Help="Whom or what to hit." Required="true"/>
    <Parameter Name="Speed" Type="Float" Default="12" Unit="m/s" Help="How fast the thing is thrown." Min="0"/>
    <Parameter Name="Gravity" Type="Float" Default="9.81" Unit="m/s²" Help="How hard it falls." Min="0.01"/>
    <Parameter Name="High" Type="Bool" Default="false" Help="Takes the high arc, which is slower, in place of the low one."/>
    <Parameter Name="Into" Type="Target" Direction="Out" Help="The variable that gets where it lands."/>
    <Parameter Name="Pitch" Type="Float" Direction="Out" Help="The variable that gets the angle above the ground, in degrees."/>
    <Parameter Name="FlightTime" Type="Float" Direction="Out" Help="The variable that gets the seconds until it lands."/>
  </ActionType>
  <ActionType Name="Dodge" Group="Aiming" Summary="{Distance} out of the line from {From}" Help="Steps sideways out of a line of attack, against the way it was going if it can. Fails if walls are on both sides.">
    <Parameter Name="From" Type="Target" Help="Where the shot or the charge comes from." Required="true"/>
    <Parameter Name="Speed" Type="Float" Default="6" Unit="m/s" Help="How fast it goes." Min="0"/>
    <Parameter Name="Distance" Type="Float" Default="1.5" Unit="m" Help="How far it steps." Min="0"/>
  </ActionType>
  <ActionType Name="Surround" Group="Fighting" Summary="{Whom} at {Speed}" Help="Walks to where its base touches someone's and overlaps no other attacker's. Fails if there is no room, or no way.">
    <Parameter Name="Whom" Type="Target" Help="The one to close in on." Required="true"/>
    <Parameter Name="Speed" Type="Float" Default="3" Unit="m/s" Help="How fast it goes." Min="0"/>
    <Parameter Name="Gap" Type="Float" Default="0" Unit="m" Help="How far short of touching it stops." Min="0"/>
    <Parameter Name="Spacing" Type="Float" Default="0" Unit="m" Help="The room that it keeps from other attackers." Min="0"/>
  </ActionType>
  <ActionType Name="Vary" Group="Variety" Summary="{Animation}, unless it has just played" Help="Claims an animation for the next node to play. Fails if anyone played it too lately, or too near." Instant="true">
    <Parameter Name="Animation" Type="String" Help="Its name." Required="true"/>
    <Parameter Name="Reaction" Type="Bool" Default="false" Help="A reaction may play again after 0.3 s, and anything else after 1 s."/>
    <Parameter Name="Radius" Type="Float" Default="3" Unit="m" Help="How near is too near." Min="0"/>
    <Parameter Name="NearFor" Type="Duration" Default="4s" Help="How long it is refused to those who are too near."/>
  </ActionType>
  <ActionType Name="Join" Group="Squads" Summary="{Squad}" Help="Is a member of someone's squad. Fails if they are gone. It holds for as long as it runs." Endless="true">
    <Parameter Name="Squad" Type="Target" Help="Its head: a leader, a squad's marker or a commander." Required="true"/>
  </ActionType>
  <ActionType Name="KeepSlot" Group="Squads" Summary="at {Speed}" Help="Walks to wherever its squad wants it, and there faces as the head does. It ends only by failing, with no squad or no way." Endless="true">
    <Parameter Name="Speed" Type="Float" Default="3" Unit="m/s" Help="How fast it goes." Min="0"/>
  </ActionType>
  <Enum Name="FormationShape" Values="Line, Circle, V, Drawn"/>
  <Enum Name="SlotMethod" Values="Exact, HardestFirst, Rows"/>
  <ActionType Name="Formation" Group="Squads" Summary="{Shape}, {Spacing} apart" Help="Keeps a slot for each member of its squad round itself, and deals them out again after a loss. It never ends." Endless="true">
    <Parameter Name="Shape" Type="FormationShape" Default="Line" Help="How the slots are laid out."/>
    <Parameter Name="Marker" Type="MarkerName" Help="For a drawn one, the route of markers. Its first is the head, which faces right."/>
    <Parameter Name="Spacing" Type="Float" Default="1.5" Unit="m" Help="The distance between neighbours." Min="0" Max="1000"/>
    <Parameter Name="Slots" Type="String[]" Help="The kind of each slot, from the head outwards. A larger squad gets plain ones too."/>
    <Parameter Name="Penalties" Type="Float[]" Help="What it costs to leave each of them empty; 0 if left out."/>
    <Parameter Name="Method" Type="SlotMethod" Default="Exact" Help="Exact gives the best total. HardestFirst is greedy, and Rows goes by place alone."/>
    <Parameter Name="Only" Type="String" Help="A kind of slot. If given, members in other kinds stay where they were last sent."/>
  </ActionType>
  <ActionType Name="RoleScores" Group="Squads" Summary="for {Slot}: {Roles}" Help="Is one row of its squad's table of who is good in which kind of slot. It holds for as long as it runs." Endless="true">
    <Parameter Name="Slot" Type="String" Help="The kind of slot." Required="true"/>
    <Parameter Name="Roles" Type="String[]" Help="The roles of entities. Any other scores 0."/>
    <Parameter Name="Scores" Type="Float[]" Help="A score for each of those roles."/>
  </ActionType>
  <ActionType Name="SpreadOut" Group="Squads" Summary="to {Marker} within {Radius}" Help="Sends each member of its squad to the nearest free marker. Fails if there is none for anyone." Instant="true">
    <Parameter Name="Marker" Type="MarkerName" Default="cover" Help="The name that the markers of cover share."/>
    <Parameter Name="Radius" Type="Float" Default="8" Unit="m" Help="How far from the head they may be." Min="0"/>
    <Parameter Name="Role" Type="String" Help="Only members with this role are sent; all if left out."/>
  </ActionType>
  <ActionType Name="Leapfrog" Group="Squads" Summary="to {To} by {Marker}" Help="Sends the rearmost member to the next free cover in range of the rest, again and again. Succeeds when no cover is nearer the goal.">
    <Parameter Name="To" Type="Target" Help="Where they are making for." Required="true"/>
    <Parameter Name="Marker" Type="MarkerName" Default="cover" Help="The name that the markers of cover share."/>
    <Parameter Name="Range" Type="Float" Default="9" Unit="m" Help="How far from another member the next cover may be." Min="0"/>
    <Parameter Name="Patience" Type="Duration" Default="4s" Help="How long they wait for the one who is moving."/>
  </ActionType>
  <ActionType Name="Objective" Group="Command" Summary="priority {Priority}, for {Capacity}" Help="Asks commanders for squads, at its own place. Its conditions are its guards. It holds for as long as it runs." Endless="true">
    <Parameter Name="Side" Type="String" Help="Whose commanders it asks; all if left out."/>
    <Parameter Name="Priority" Type="Float" Default="1" Help="A higher one is filled first."/>
    <Parameter Name="Capacity" Type="Float" Default="4" Unit="bodies" Help="The most that it takes. A squad goes whole or not at all." Min="0"/>
  </ActionType>
  <ActionType Name="Deploy" Group="Command" Summary="its squads" Help="Fills the open objectives with the squads that have joined it, and sends an order to each whose objective changes." Instant="true"/>
  <ActionType Name="OfferSlots" Group="Smart objects" Summary="to {Activity}" Help="Offers slots that others can use. When it stops, their users fail. It holds for as long as it runs." Endless="true">
    <Parameter Name="Activity" Type="MarkerName" Help="What they are for. They are markers of this name, too." Required="true" Creates="true"/>
    <Parameter Name="At" Type="Vector[]" Help="A place for each slot, from the thing, with x ahead; one at the thing if left out."/>
    <Parameter Name="Facing" Type="Float" Default="0" Unit="°" Help="Which way users face, from the way that the thing does." Min="-360" Max="360"/>
    <Parameter Name="Within" Type="Float" Default="0" Unit="m" Help="How near to their place users must come." Min="0"/>
    <Parameter Name="Behavior" Type="Behavior" Help="What users run, as slotBehavior()."/>
    <Parameter Name="Needs" Type="String[]" Help="The needs that using a slot changes."/>
    <Parameter Name="Amounts" Type="Float[]" Help="The change that it promises for each of those."/>
    <Parameter Name="Tag" Type="String" Help="A tag that users must have; none if left out."/>
    <Parameter Name="For" Type="Bool" Default="true" Help="Whether slotUser() may take a slot. It can read the thing's own variables."/>
  </ActionType>
  <ControlType Name="UseSlot" Group="Smart objects" Help="Reserves the best free slot, walks there and runs its child, which is usually a Run of {slotBehavior()}. Fails if it can get or reach none, or its slot is withdrawn." Children="One">
    <Parameter Name="What" Type="Target" Help="A thing, or a slot's place; any thing if left out."/>
    <Parameter Name="Activity" Type="MarkerName" Help="Only slots for this activity count; any if left out."/>
    <Parameter Name="Need" Type="String" Help="Takes the slot that promises most for this need, rather than the nearest."/>
    <Parameter Name="Radius" Type="Float" Default="0" Unit="m" Help="How far away the slot may be; with 0, any distance." Min="0"/>
    <Parameter Name="RetryAfter" Type="Duration" Default="10s" Help="How long it passes over a slot that it has failed to reach."/>
    <Parameter Name="Speed" Type="Float" Default="3" Unit="m/s" Help="How fast it goes." Min="0"/>
    <Parameter Name="Planner" Type="PathPlanner" Default="Grid" Help="Grid is exact. Areas and Navmesh are quicker over long ways. A mesh level has only its navmesh."/>
    <Parameter Name="HideFrom" Type="Target" Help="Whose view to keep out of, where it can; nobody's if left out."/>
    <Parameter Name="Exposure" Type="Float" Default="4" Help="The extra cost of a metre in that view." Min="0" Max="1000"/>
    <Parameter Name="FriendlyFire" Type="Float" Default="0" Help="The extra cost of a metre in front of an ally." Min="0" Max="1000"/>
    <Parameter Name="Danger" Type="Float" Default="0" Help="The extra cost of a metre, for each enemy or recent death there." Min="0" Max="1000"/>
  </ControlType>
  <ActionType Name="Advertise" Group="Smart objects" Summary="{Amount} of {Need}" Help="Tells everyone what using it would do for a need. It holds for as long as it runs." Endless="true">
    <Parameter Name="Need" Type="String" Help="The need's name." Required="true"/>
    <Parameter Name="Amount" Type="Float" Default="50" Help="The change that it promises, which may be negative."/>
  </ActionType>
  <ActionType Name="Reserve" Group="Smart objects" Summary="{What}" Help="Keeps a thing or a place to itself or, of a thing that offers slots, the nearest free one. Fails if it is reserved already. It holds for as long as it runs." Endless="true">
    <Parameter Name="What" Type="Target" Help="The entity or the place." Required="true"/>
  </ActionType>
  <ActionType Name="LockDoor" Group="Level" Summary="{Door}" Help="Shuts a door, which nobody then walks or sees through. Fails while someone stands in it." Instant="true">
    <Parameter Name="Door" Type="DoorName" Help="The door's name. Any markers that share a name can be a door." Required="true"/>
  </ActionType>
  <ActionType Name="UnlockDoor" Group="Level" Summary="{Door}" Help="Opens a door." Instant="true">
    <Parameter Name="Door" Type="DoorName" Help="The door's name. Any markers that share a name can be a door." Required="true"/>
  </ActionType>
  <ActionType Name="PlaceObstacle" Group="Level" Summary="{Obstacle} at {At}" Help="Blocks walking and sight at a place, and cuts it out of the navmesh. Fails if someone stands there." Instant="true">
    <Parameter Name="Obstacle" Type="ObstacleName" Help="Its name. One that has the same name is moved." Required="true" Creates="true"/>
    <Parameter Name="At" Type="Target" Help="Its middle." Required="true"/>
    <Parameter Name="Radius" Type="Float" Default="0" Unit="m" Help="How far it reaches; with 0, one cell. On a grid it covers the cells whose centres are this near. On a mesh it is a square twice this wide, or a metre for 0." Min="0"/>
  </ActionType>
  <ActionType Name="RemoveObstacle" Group="Level" Summary="{Obstacle}" Help="Takes an obstacle away. Fails if there is none of that name." Instant="true">
    <Parameter Name="Obstacle" Type="ObstacleName" Help="The name that it was placed with." Required="true"/>
  </ActionType>
  <ActionType Name="SetCost" Group="Level" Summary="{Cost} within {Radius} of {At}" Help="Sets what ground costs to cross, as for mud or lava." Instant="true">
    <Parameter Name="At" Type="Target" Help="The middle of the patch." Required="true"/>
    <Parameter Name="Radius" Type="Float" Default="1" Unit="m" Help="It covers the cells whose centres are this near, and always one." Min="0"/>
    <Parameter Name="Cost" Type="Float" Default="10" Help="How many metres of plain ground one metre is worth." Min="1" Max="1000"/>
  </ActionType>
  <ActionType Name="AddLink" Group="Level" Summary="{Link} from {From} to {To}" Help="Adds a jump, a ladder or a teleport for paths to use. Fails if an end is in a wall." Instant="true">
    <Parameter Name="Link" Type="LinkName" Help="Its name. One that has the same name is replaced." Required="true" Creates="true"/>
    <Parameter Name="From" Type="Target" Help="Where it starts." Required="true"/>
    <Parameter Name="To" Type="Target" Help="Where it ends." Required="true"/>
    <Parameter Name="Teleport" Type="Bool" Default="false" Help="It takes no time, and costs as one metre does."/>
    <Parameter Name="TwoWay" Type="Bool" Default="false" Help="It also leads back."/>
  </ActionType>
  <ActionType Name="SetLink" Group="Level" Summary="{Link} open: {Open}" Help="Opens or closes the links of a name." Instant="true">
    <Parameter Name="Link" Type="LinkName" Help="The name from Tiled, or from AddLink." Required="true"/>
    <Parameter Name="Open" Type="Bool" Default="true" Help="Whether paths may use it."/>
  </ActionType>
  <ActionType Name="SetTiles" Group="Level" Summary="near {At} loaded: {Loaded}" Help="Loads or unloads tiles of the navmesh. No path over the navmesh crosses one that is unloaded." Instant="true">
    <Parameter Name="At" Type="Target" Help="The middle of the stretch." Required="true"/>
    <Parameter Name="Radius" Type="Float" Default="0" Unit="m" Help="It takes the tiles that come this near along each axis; with 0, one tile." Min="0"/>
    <Parameter Name="Loaded" Type="Bool" Default="true" Help="Whether to load them."/>
  </ActionType>
  <ConditionType Name="CanSee" Group="Senses" Summary="{What}" Help="Is true if a target is in the sight cone, or touches it, with no wall or floor between.">
    <Parameter Name="What" Type="Target" Help="Whom or what to look for." Required="true"/>
  </ConditionType>
  <ConditionType Name="CanReach" Group="Moving" Summary="{To}" Help="Is true if there is a way to walk to a target.">
    <Parameter Name="To" Type="Target" Help="Where it would go." Required="true"/>
  </ConditionType>
  <ConditionType Name="CanWalkStraight" Group="Moving" Summary="to {To}" Help="Is true if a ray along the navmesh gets to a target.">
    <Parameter Name="To" Type="Target" Help="Where it would go." Required="true"/>
  </ConditionType>
  <ConditionType Name="IsLocked" Group="Level" Summary="{Door}" Help="Is true if a door is locked.">
    <Parameter Name="Door" Type="DoorName" Help="The door's name. Any markers that share a name can be a door." Required="true"/>
  </ConditionType>
  <ConditionType Name="InPlace" Group="Squads" Summary="within {Within}" Help="Is true if every member of its squad is at its slot.">
    <Parameter Name="Within" Type="Float" Default="1" Unit="m" Help="How near is near enough." Min="0"/>
  </ConditionType>
  <FilterType Name="Remembered" Group="Memory" Summary="is remembered" Help="Passes those that the agent has a fact about.">
    <Parameter Name="AtLeast" Type="Float" Default="0" Help="The least confidence that counts." Min="0" Max="1"/>
    <Parameter Name="By" Type="Sense" Default="Any" Help="The sense that must have had news of them."/>
    <Parameter Name="Within" Type="Duration" Default="0s" Help="How lately it must have had that news; with 0s, at any time."/>
  </FilterType>
  <FilterType Name="Reachable" Group="Moving" Summary="can be walked to" Help="Passes those that the agent has a way to."/>
  <FilterType Name="Free" Group="Smart objects" Summary="is free" Help="Passes what nobody else has reserved. A thing that offers slots must have one for the agent."/>
  <FilterType Name="FreeSlot" Group="Smart objects" Summary="has a free slot" Help="Passes a thing that has a slot which the agent could take, and the place of such a slot.">
    <Parameter Name="Activity" Type="MarkerName" Help="Only slots for this activity count; any if left out."/>
  </FilterType>
  <FilterType Name="Unseen" Group="Territory" Summary="is out of its enemies' sight" Help="Passes what no enemy could see, whichever way they turned.">
    <Parameter Name="Range" Type="Float" Default="30" Unit="m" Help="Enemies further off than this see nothing." Min="0"/>
  </FilterType>
  <ConsiderationType Name="Confidence" Group="Memory" Summary="how sure it is" Help="How sure the agent is of where they are, from 0 to 1."/>
  <ConsiderationType Name="PathCost" Group="Moving" Summary="the cost of the way" Help="The cost of the cheapest way there, which on plain ground is its length.">
    <Parameter Name="Limit" Type="Float" Default="50" Unit="m" Help="The most that it searches for, and what it gives if it finds no way." Min="0"/>
  </ConsiderationType>
  <ConsiderationType Name="FormationFit" Group="Squads" Summary="how well its squad fills {Slots}" Help="The best total of role scores that its squad can get in some slots, less the penalties of empty ones.">
    <Parameter Name="Slots" Type="String[]" Help="The kind of each slot, from the head outwards. A larger squad gets plain ones too."/>
    <Parameter Name="Penalties" Type="Float[]" Help="What it costs to leave each of them empty; 0 if left out."/>
  </ConsiderationType>
  <ConsiderationType Name="Influence" Group="Territory" Summary="its side's lead there" Help="Its side's presence at a place, less its enemies'. One body counts 1 where it stands."/>
  <ConsiderationType Name="Danger" Group="Territory" Summary="the danger there" Help="Its enemies' presence at a place, and its own side's recent deaths there."/>
  <TargetType Name="Front" Group="Territory" Summary="the front line" Help="The nearest place where its side's lead gives way to its enemies', or null.">
    <Parameter Name="Radius" Type="Float" Default="30" Unit="m" Help="How far it looks." Min="0"/>
  </TargetType>
  <TargetType Name="LastKnown" Group="Memory" Summary="where {Who} was last known" Help="Where the agent last knew someone to be, or null once it has forgotten.">
    <Parameter Name="Who" Type="Target" Help="The one in question." Required="true"/>
  </TargetType>
  <TargetType Name="Lead" Group="Aiming" Summary="ahead of {Who}" Help="Where a shot would meet a target that keeps its course, or where the target is if none could.">
    <Parameter Name="Who" Type="Target" Help="The one to hit." Required="true"/>
    <Parameter Name="ShotSpeed" Type="Float" Default="20" Unit="m/s" Help="How fast the shot flies." Min="0"/>
  </TargetType>
  <FunctionType Name="wallBetween" Help="Is true if a wall or a floor hides one target from the other, and false if either is null." Type="Bool">
    <Parameter Name="from" Type="Target" Help="One end of the line." Required="true"/>
    <Parameter Name="to" Type="Target" Help="The other end." Required="true"/>
  </FunctionType>
  <FunctionType Name="linkEnd" Help="The far end of the link that it is crossing, or null." Type="Target"/>
  <FunctionType Name="linkTime" Help="How many seconds the link that it is crossing takes, or 0." Type="Float"/>
  <FunctionType Name="confidence" Help="How sure the agent is of where someone is, from 0 to 1." Type="Float">
    <Parameter Name="who" Type="Target" Help="The one in question." Required="true"/>
  </FunctionType>
  <FunctionType Name="lastKnown" Help="Where the agent last knew someone to be, or null once it has forgotten." Type="Target">
    <Parameter Name="who" Type="Target" Help="The one in question." Required="true"/>
  </FunctionType>
  <FunctionType Name="intercept" Help="Where a shot would meet a target that keeps its course, or where the target is if none could." Type="Target">
    <Parameter Name="who" Type="Target" Help="The one to hit." Required="true"/>
    <Parameter Name="shotSpeed" Type="Float" Default="20" Unit="m/s" Help="How fast the shot flies." Min="0"/>
  </FunctionType>
  <FunctionType Name="slot" Help="Where its squad wants it to stand, or null." Type="Target"/>
  <FunctionType Name="pace" Help="The speed that its squad can keep up with, which is less while they lag." Type="Float">
    <Parameter Name="slowest" Type="Bool" Default="true" Help="Go by the slowest member, and not the average."/>
  </FunctionType>
  <FunctionType Name="strength" Help="How many bodies a squad has, with those of the squads inside it and any leader." Type="Float">
    <Parameter Name="head" Type="Target" Help="The squad's head." Required="true"/>
  </FunctionType>
  <FunctionType Name="headcount" Help="How many bodies of a side are within a radius of a target." Type="Float">
    <Parameter Name="side" Type="String" Help="Their side." Required="true"/>
    <Parameter Name="at" Type="Target" Help="The middle." Required="true"/>
    <Parameter Name="radius" Type="Float" Default="5" Unit="m" Help="How near they must be." Min="0"/>
  </FunctionType>
  <FunctionType Name="offer" Help="What someone or something advertises for a need, plus what the slot that the agent would get there promises, or 0." Type="Float">
    <Parameter Name="who" Type="Target" Help="The advertiser, or a slot's place." Required="true"/>
    <Parameter Name="need" Type="String" Help="The need's name." Required="true"/>
    <Parameter Name="activity" Type="MarkerName" Help="Only slots for this activity count; any if left out."/>
  </FunctionType>
  <FunctionType Name="freeSlots" Help="How many slots the agent could take there, counting any that it holds." Type="Float">
    <Parameter Name="what" Type="Target" Help="A thing, or a slot's place." Required="true"/>
    <Parameter Name="activity" Type="MarkerName" Help="Only slots for this activity count; any if left out."/>
  </FunctionType>
  <FunctionType Name="slotsInUse" Help="At how many of a thing's slots a user has arrived." Type="Float">
    <Parameter Name="thing" Type="Target" Help="The thing." Required="true"/>
    <Parameter Name="activity" Type="MarkerName" Help="Only slots for this activity count; any if left out."/>
  </FunctionType>
  <FunctionType Name="slotBehavior" Help="The behaviour of the slot that the agent holds, or null." Type="Behavior"/>
  <FunctionType Name="slotThing" Help="The thing whose slot the agent holds, or null." Type="Target"/>
  <FunctionType Name="slotPlace" Help="Where the slot that the agent holds now is, with its facing, or null." Type="Target"/>
  <FunctionType Name="slotUser" Help="In the For of OfferSlots, who would take a slot. Elsewhere it is null." Type="Target"/>
  <FunctionType Name="influence" Help="Its side's presence at a place, less its enemies'. One body counts 1 where it stands." Type="Float">
    <Parameter Name="at" Type="Target" Help="The place." Required="true"/>
  </FunctionType>
  <FunctionType Name="danger" Help="Its enemies' presence at a place, and its own side's recent deaths there." Type="Float">
    <Parameter Name="at" Type="Target" Help="The place." Required="true"/>
  </FunctionType>
  <FunctionType Name="flow" Help="How far a place is from the start, by walking, which tells ahead from behind. It is -1 if there is no way." Type="Float">
    <Parameter Name="at" Type="Target" Help="The place." Required="true"/>
    <Parameter Name="start" Type="MarkerName" Default="start" Help="The name of the marker that it counts from."/>
  </FunctionType>
  <EventType Name="order" Help="The sender, a commander, has deployed the agent's squad.">
    <Parameter Name="objective" Type="Target" Help="Who offers its objective, or null if there is none for it."/>
  </EventType>
  <EventType Name="noise" Help="Someone in earshot, the sender, made a noise or fired a shot.">
    <Parameter Name="position" Type="Vector" Unit="m" Help="Where the noise came from."/>
  </EventType>
  <ActionType Name="Arrest" Help="Ends the game, unless the thief is out already." Instant="true"/>
  <ActionType Name="Crouch" Help="Crouches, or stands up again." Summary="{Down}" Instant="true">
    <Parameter Name="Down" Type="Bool" Default="true"/>
  </ActionType>
  <PropertyType Name="crouching" Type="Bool" Help="Whether they are crouching."/>
</Wits>
