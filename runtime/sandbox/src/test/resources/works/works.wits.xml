<Wits Version="1">
  <Scenario Name="Works" Level="works.map" TickTime="0.1s">
    <Entity Name="builder" X="38" Y="1" Behavior="Builder"/>
    <Entity Name="gridder" Side="Blue" X="2" Y="2" Behavior="Gridder" respawnTime="2"/>
    <Entity Name="planner" Side="Blue" X="2" Y="8" Behavior="Planner" respawnTime="2"/>
    <Entity Name="mesher" Side="Blue" X="2" Y="14" Behavior="Mesher" respawnTime="2"/>
    <Entity Name="giant" X="15" Y="3.5" size="0.9" health="100000" Behavior="Giant"/>
    <Entity Name="racer" Side="Blue" X="3" Y="18" Behavior="Racer"/>
    <Entity Name="chief" Side="Blue" X="5" Y="5" size="0" Behavior="Chief"/>
    <Entity Name="goal" X="5" Y="10" size="0" Behavior="Goal"/>
    <Entity Name="leader" Side="Blue" X="15" Y="12" Behavior="Leader" respawnTime="2"/>
    <Entity Name="left" Side="Blue" X="14" Y="11" Role="Pike" Behavior="Follower" respawnTime="1"/>
    <Entity Name="right" Side="Blue" X="14" Y="13" Behavior="Follower" respawnTime="1"/>
    <Entity Name="gunner" Side="Red" X="18" Y="14" Facing="180" health="100000" Behavior="Gunner"/>
    <Entity Name="sitter" X="27" Y="3" Behavior="Sitter"/>
    <Entity Name="rival" X="25" Y="6" Behavior="Sitter"/>
    <Entity Name="bench" X="28" Y="6" Behavior="Bench"/>
    <Marker Name="gate" X="20" Y="11"/>
    <Marker Name="lap" X="2" Y="17"/>
    <Marker Name="lap" X="8" Y="17"/>
    <Marker Name="lap" X="5" Y="22"/>
  </Scenario>

  <Tree Name="Senses">
    <Parallel Restart="true">
      <Action Type="See" Whom="Everyone"/>
      <Action Type="Hear" Whom="Everyone"/>
      <Action Type="Smell"/>
      <AlwaysSucceed><Action Type="Tell"/></AlwaysSucceed>
    </Parallel>
  </Tree>

  <Tree Name="Gridder">
    <Parallel Restart="true">
      <Run Behavior="Senses"/>
      <AlwaysSucceed>
        <Sequence>
          <Action Type="MoveTo" To="{vector(37, 6)}" Speed="12" HideFrom="{entity('gunner')}" Danger="2" FriendlyFire="3"/>
          <Action Type="MoveTo" To="{vector(2, 6)}" Speed="12" HideFrom="{entity('gunner')}" Danger="2" FriendlyFire="3"/>
        </Sequence>
      </AlwaysSucceed>
    </Parallel>
  </Tree>

  <Tree Name="Planner">
    <Parallel Restart="true">
      <Run Behavior="Senses"/>
      <AlwaysSucceed>
        <Sequence>
          <Action Type="MoveTo" To="{vector(37, 12)}" Speed="12" Planner="Areas"/>
          <Action Type="MoveTo" To="{vector(2, 12)}" Speed="12" Planner="Areas"/>
        </Sequence>
      </AlwaysSucceed>
    </Parallel>
  </Tree>

  <Tree Name="Mesher">
    <Parallel Restart="true">
      <Run Behavior="Senses"/>
      <AlwaysSucceed>
        <Sequence>
          <Action Type="MoveTo" To="{vector(37, 18)}" Speed="12" Planner="Navmesh" Danger="1"/>
          <Action Type="MoveTo" To="{vector(2, 18)}" Speed="12" Planner="Navmesh" Danger="1"/>
        </Sequence>
      </AlwaysSucceed>
    </Parallel>
  </Tree>

  <Tree Name="Giant">
    <Parallel Restart="true">
      <Control Type="OnLink" Kind="Passage">
        <Sequence><Wait Duration="0.5s"/><Action Type="CrossLink"/></Sequence>
      </Control>
      <AlwaysSucceed>
        <Sequence>
          <Action Type="MoveTo" To="{vector(26, 5)}" Speed="5"/>
          <Action Type="MoveTo" To="{vector(15, 5)}" Speed="5" Planner="Navmesh"/>
        </Sequence>
      </AlwaysSucceed>
    </Parallel>
  </Tree>

  <Tree Name="Builder">
    <Sequence>
      <Action Type="AddLink" Link="jump" From="{vector(18, 3)}" To="{vector(23, 3)}" TwoWay="true"/>
      <Action Type="SetCost" At="{vector(25, 8)}" Radius="2" Cost="6"/>
      <Run Behavior="Bake"/>
      <Wait Duration="2s..4s"/>
      <AlwaysSucceed><Action Type="LockDoor" Door="gate"/></AlwaysSucceed>
      <AlwaysSucceed><Action Type="PlaceObstacle" Obstacle="crate" At="{vector(33, 12)}" Radius="1"/></AlwaysSucceed>
      <Action Type="SetTiles" At="{vector(38, 22)}" Loaded="false"/>
      <Run Behavior="Bake"/>
      <Wait Duration="2s..4s"/>
      <Action Type="SetLink" Link="jump" Open="false"/>
      <Action Type="UnlockDoor" Door="gate"/>
      <Action Type="SetTiles" At="{vector(38, 22)}"/>
      <AlwaysSucceed><Action Type="RemoveObstacle" Obstacle="crate"/></AlwaysSucceed>
      <Action Type="SetCost" At="{vector(25, 8)}" Radius="1" Cost="1"/>
      <Run Behavior="Bake"/>
      <Action Type="LookAround"/>
    </Sequence>
  </Tree>

  <!-- A ray bakes the tiles near it at once. Left to a search, they would use up the tight budget for many seconds. -->
  <Tree Name="Bake">
    <AlwaysSucceed><Condition Type="CanWalkStraight" To="{vector(1, 22)}"/></AlwaysSucceed>
  </Tree>

  <!-- The second seat is in a wall. -->
  <Tree Name="Bench">
    <Action Type="OfferSlots" Activity="sit" At="-1, 0; 2, 0" Facing="90" Behavior="Sit" Needs="fun" Amounts="5" While="time % 9 &lt; 8"/>
  </Tree>

  <Tree Name="Sit"><Wait Duration="1s..2s"/></Tree>

  <Tree Name="Sitter">
    <Sequence>
      <Control Type="UseSlot" Activity="sit" RetryAfter="1s"><Run Behavior="{slotBehavior()}"/></Control>
      <Action Type="Wander" Radius="3"/>
    </Sequence>
  </Tree>

  <Tree Name="Racer">
    <Variable Name="next" Type="Target"/>
    <Parallel Restart="true">
      <Action Type="AvoidWalls"/>
      <Action Type="AvoidOthers"/>
      <Action Type="Advertise" Need="fun"/>
      <Action Type="Reserve" What="{vector(5, 22)}"/>
      <AlwaysSucceed>
        <Sequence>
          <Action Type="SetHandling" Acceleration="14"/>
          <Action Type="NextMarker" Route="lap" Into="{next}"/>
          <Action Type="Arrive" To="{next}"/>
          <AlwaysSucceed><Action Type="Vary" Animation="wave"/></AlwaysSucceed>
          <Timeout Duration="2s"><Action Type="FollowRoute" Route="lap" Loop="true" Racing="true"/></Timeout>
        </Sequence>
      </AlwaysSucceed>
    </Parallel>
  </Tree>

  <Tree Name="Chief">
    <Sequence>
      <Action Type="Deploy"/>
      <Wait Duration="3s"/>
      <AlwaysSucceed><Action Type="Throw" At="{entity('right')}" Damage="10" Radius="1"/></AlwaysSucceed>
    </Sequence>
  </Tree>

  <Tree Name="Goal">
    <Action Type="Objective"/>
  </Tree>

  <Tree Name="Leader">
    <Parallel>
      <Action Type="Join" Squad="{entity('chief')}"/>
      <Action Type="RoleScores" Slot="front" Roles="{['Pike']}" Scores="{[2.0]}"/>
      <Action Type="Formation" Shape="V" Slots="{['front']}"/>
      <Action Type="Roam" Speed="1"/>
      <Action Type="Flock" Speed="1"/>
      <Action Type="Evade" From="{entity('gunner')}" Distance="2"/>
    </Parallel>
  </Tree>

  <Tree Name="Follower">
    <Parallel>
      <Run Behavior="Senses"/>
      <Action Type="Join" Squad="{entity('leader')}"/>
      <Action Type="KeepSlot"/>
    </Parallel>
  </Tree>

  <Tree Name="Gunner">
    <Sequence>
      <AlwaysSucceed><Action Type="Spawn" Kind="Imp" At="{vector(17, 18)}" Health="20" When="5 > headcount('Red', self, 99)"/></AlwaysSucceed>
      <AlwaysSucceed><Action Type="Throw" At="{entity('leader')}" Damage="45" Radius="2"/></AlwaysSucceed>
      <AlwaysSucceed><Action Type="Shoot" At="{entity('left')}" Damage="60" ShotSpeed="6"/></AlwaysSucceed>
      <AlwaysSucceed><Action Type="Shoot" At="{entity('right')}" Damage="60"/></AlwaysSucceed>
      <Wait Duration="3s"/>
    </Sequence>
  </Tree>

  <Tree Name="Imp">
    <Selector>
      <Sequence>
        <Action Type="Pursue" Whom="{entity('right')}" Within="2"/>
        <Action Type="Surround" Whom="{entity('right')}"/>
        <Wait Duration="1s"/>
      </Sequence>
      <Action Type="Wander"/>
    </Selector>
  </Tree>
</Wits>
