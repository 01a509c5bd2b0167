"""All the routes and pages of courses."""

from fastapi import APIRouter

from web.courses import (
    assignment_pages,
    assignment_routes,
    course_pages,
    course_routes,
    coursework,
    joining,
    mark_routes,
    people_routes,
)

_FOR_LEARNERS = (coursework, joining)
_FOR_STAFF = (course_routes, people_routes, assignment_routes, mark_routes)
_STAFFS_PAGES = (course_pages, assignment_pages)

router = APIRouter()
for _module in _FOR_LEARNERS + _FOR_STAFF + _STAFFS_PAGES:
    router.include_router(_module.router)
