<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Machine Name="Squad">
    <Comment Author="Design">A squad is an invisible marker that moves, and gives its members slots. They do the walking and the fighting. Its sensors say who is good in which kind of slot.</Comment>
    <Parameter Name="Commander" Type="Target"/>
    <Parameter Name="Rally" Type="String" Help="The marker where it regroups."/>
    <Variable Name="goal" Type="Target"/>
    <Sensors>
      <Action Id="serve" Name="Serve" Type="Join" Squad="{Commander}"/>
      <Action Id="core" Name="Core" Type="RoleScores" Slot="core" Roles="rifle, grenadier, sniper" Scores="10, 4, 1"/>
      <Action Id="flank" Name="Flank" Type="RoleScores" Slot="flank" Roles="rifle, grenadier, sniper" Scores="4, 10, 10"/>
    </Sensors>
    <Transition Event="order">
      <Set Id="note-the-order" Name="Note the order" Variable="goal" Value="event.objective"/>
      <Send Id="act-on-it" Name="Act on it" Event="redirected"/>
    </Transition>
    <State Id="active" Name="Active">
      <State Id="await" Name="Await">
        <Transition When="goal != null" To="March"/>
      </State>
      <State Id="march" Name="March">
        <Do>
          <Parallel Id="in-formation" Name="In formation" Succeed="Any">
            <Run Id="best-formation" Name="Best formation" Behavior="Formations"/>
            <Action Id="go-round-danger" Name="Go round danger" Type="MoveTo" To="{goal}" Speed="{pace(true)}" Within="6" Danger="1"/>
          </Parallel>
        </Do>
        <Transition When="danger(self) > 0.4 &amp;&amp; distance(self, goal) > 9" To="Bound"/>
        <Transition On="Success" To="Assault"/>
        <Transition On="Failure" To="Await"/>
      </State>
      <State Id="bound" Name="Bound">
        <OnEnter>
          <Send Id="report-contact" Name="Report contact" Event="report" To="{Commander}" news="has contact, and leapfrogs."/>
        </OnEnter>
        <Do>
          <Action Id="leapfrog" Name="Leapfrog" Type="Leapfrog" To="{goal}" Patience="5s"/>
        </Do>
        <Transition On="Success" To="Assault"/>
        <Transition On="Failure" To="Assault"/>
        <Transition After="15s" To="Assault"/>
      </State>
      <State Id="assault" Name="Assault">
        <Do>
          <Run Id="by-the-plan" Name="By the plan" Behavior="Assault" Goal="{goal}"/>
        </Do>
        <Transition On="Success" To="Hold"/>
        <Transition On="Failure" To="Await"/>
      </State>
      <State Id="hold" Name="Hold">
        <Sensors>
          <Action Id="ring-it" Name="Ring it" Type="Formation" Shape="Circle" Spacing="2"/>
          <Action Id="post-the-sniper" Name="Post the sniper" Type="SpreadOut" Marker="perch" Radius="4" Role="sniper"/>
        </Sensors>
      </State>
      <Transition Event="redirected" To="Await"/>
      <Transition When="time > 1 &amp;&amp; strength(self) &lt; 2" To="Regroup"/>
    </State>
    <State Id="regroup" Name="Regroup">
      <OnEnter>
        <Send Id="report-losses" Name="Report losses" Event="report" To="{Commander}" news="is broken, and falls back."/>
      </OnEnter>
      <Do>
        <Parallel Id="fall-back" Name="Fall back">
          <Action Id="close-up" Name="Close up" Type="Formation" Shape="Circle" Method="Rows"/>
          <Action Id="to-the-rally-point" Name="To the rally point" Type="MoveToMarker" Marker="{Rally}" Speed="3.5"/>
        </Parallel>
      </Do>
      <Transition When="strength(self) >= 3" To="Await"/>
    </State>
  </Machine>

  <Utility Name="Formations" Interval="0.5s">
    <Comment Author="Design">After losses the slots are dealt again, and the squad changes to whichever formation it fills best.</Comment>
    <Option Id="arrowhead" Name="Arrowhead">
      <Consideration Name="Fills it" Type="FormationFit" Slots="core, core, flank, flank" Penalties="15, 10, 5, 5" Max="40"/>
      <Do>
        <Action Id="as-drawn" Name="As drawn" Type="Formation" Shape="Drawn" Marker="arrowhead" Slots="core, core, flank, flank" Penalties="15, 10, 5, 5"/>
      </Do>
    </Option>
    <Option Id="wedge" Name="Wedge">
      <Consideration Name="Fills it" Type="FormationFit" Slots="core, flank, flank" Penalties="15, 5, 5" Max="40"/>
      <Do>
        <Action Id="a-v" Name="A V" Type="Formation" Shape="V" Spacing="2" Slots="core, flank, flank" Penalties="15, 5, 5"/>
      </Do>
    </Option>
    <Option Id="abreast" Name="Abreast" Weight="0.45">
      <Do>
        <Action Id="a-line" Name="A line" Type="Formation" Shape="Line" Method="Rows"/>
      </Do>
    </Option>
  </Utility>

  <Tree Name="Assault">
    <Comment Author="Design">A squad's plan: take cover, wait, the core advances, and the flanks follow.</Comment>
    <Parameter Name="Goal" Type="Target"/>
    <Sequence Id="the-plan" Name="The plan">
      <AlwaysSucceed Id="if-there-is-any" Name="If there is any">
        <Action Id="take-cover" Name="Take cover" Type="SpreadOut" Radius="5"/>
      </AlwaysSucceed>
      <Wait Id="wait" Name="Wait" Duration="1.5s"/>
      <Parallel Id="the-core-advances" Name="The core advances" Succeed="Any">
        <Action Id="core-only" Name="Core only" Type="Formation" Slots="core, core, flank, flank" Penalties="15, 10, 5, 5" Only="core"/>
        <Action Id="advance" Name="Advance" Type="MoveTo" To="{Goal}" Speed="{pace(false)}"/>
      </Parallel>
      <Parallel Id="the-flanks-follow" Name="The flanks follow" Succeed="Any">
        <Wait Id="or-long-enough" Name="Or long enough" Duration="2s"/>
        <Action Id="everyone" Name="Everyone" Type="Formation" Slots="core, core, flank, flank" Penalties="15, 10, 5, 5"/>
        <Retry Id="until-they-have" Name="Until they have">
          <Condition Id="all-there" Name="All there" Type="InPlace"/>
        </Retry>
      </Parallel>
    </Sequence>
  </Tree>
</Wits>
